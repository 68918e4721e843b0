#include "app/features/stage/sprites/sprite_pane.h"

#include "app/features/assets/costume_import.h"
#include "app/features/assets/tile_view.h"
#include "app/features/stage/sprites/sprite_commands.h"
#include "app/features/stage/sprites/sprite_fields.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "sprites/drawing/picture.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QMenu>
#include <QScopedValueRollback>

namespace windfall {
namespace {

constexpr QSize spriteTileSize(88, 82);

AssetTile tileOf(const World& world, int sprite)
{
    const Costume& costume = world.costumeOf(world.original(sprite));
    return {.name = world.project().sprites[sprite].name,
            .pictureKey = costume.pictureKey(),
            .picture = [costume](QSize box) { return costume.picture().thumbnail(box); }};
}

void setTilesIfOther(TileView& view, const QList<AssetTile>& tiles)
{
    const auto isSame = [](const AssetTile& a, const AssetTile& b) {
        return a.name == b.name && a.pictureKey == b.pictureKey;
    };
    if (!std::ranges::equal(view.tiles(), tiles, isSame))
        view.setTiles(tiles);
}

// A round button with a menu that opens above it.
std::pair<QToolButton*, QMenu*> makeAddButton(const char* name, const QString& icon, const QString& label)
{
    QToolButton* button = iconButton(icon, label, nullptr, Role::Round);
    button->setObjectName(name);
    auto* menu = new QMenu(button);
    QObject::connect(button, &QToolButton::clicked, menu, [button, menu] {
        const QSize size = menu->sizeHint();
        menu->popup(button->mapToGlobal(QPoint(button->width() - size.width(), -size.height() - 2)));
    });
    return {button, menu};
}

} // namespace

SpritePane::SpritePane(Document& document, QWidget* parent)
    : QFrame(parent), m_document(document), m_commands(new SpriteCommands(document, this)),
      m_sprites(new TileView(TileView::Arrangement::SortableGrid, spriteTileSize)),
      m_stage(new TileView(TileView::Arrangement::SortableGrid, spriteTileSize))
{
    setRole(this, Role::Card);
    setAcceptDrops(true);
    makeActions();
    m_fields = new SpriteFields(document, m_delete);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setHorizontalSpacing(2);
    layout->setVerticalSpacing(4);
    layout->addWidget(m_fields, 0, 0, 1, 2);
    layout->addWidget(makeSpriteWell(), 1, 0);
    layout->addWidget(makeStageColumn(), 1, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);

    for (TileView* view : {m_sprites, m_stage}) {
        // After a click on a tile, the arrow keys still belong to the project.
        view->setFocusPolicy(Qt::TabFocus);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(view, &QListWidget::currentRowChanged, this, [this, view](int row) {
            if (row >= 0 && !m_isRefreshing)
                choose(view == m_stage ? 0 : row + 1);
        });
    }
    m_stage->setFixedWidth(spriteTileSize.width());
    m_stage->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    connect(&document, &Document::changed, this, &SpritePane::refresh);
    connect(&document, &Document::replaced, this, &SpritePane::refresh);
    connect(&document, &Document::currentSpriteChanged, this, &SpritePane::refresh);
    connect(&document.player(), &Player::changed, this, &SpritePane::followRun);
    refresh();
}

void SpritePane::makeActions()
{
    const auto add = [this](const QString& icon, const QString& text, const std::function<void()>& act) {
        auto* action = new QAction(themeIcon(icon), text, this);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, act);
        m_sprites->addAction(action);
        return action;
    };
    add("duplicate", tr("Duplicate"), [this] { m_commands->duplicateCurrent(); });
    add("rename", tr("Rename"), [this] { m_fields->startRenaming(); })->setShortcut(Qt::Key_F2);
    add("export", tr("Export…"), [this] { m_commands->exportCurrent(); });
    m_delete = add("delete", tr("Delete Sprite"), [this] { m_commands->deleteCurrent(); });
    m_delete->setShortcut(QKeySequence::Delete);
}

QWidget* SpritePane::makeSpriteWell()
{
    m_sprites->setAccessibleName(tr("Sprites"));
    m_sprites->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_sprites, &QWidget::customContextMenuRequested, this, &SpritePane::showMenu);
    connect(m_sprites, &TileView::moveRequested, m_commands, &SpriteCommands::move);

    const auto [button, menu] = makeAddButton("addSprite", "stage/add-sprite", tr("Add a sprite"));
    menu->addAction(themeIcon("search"), tr("Choose a Sprite…"), m_commands, &SpriteCommands::chooseSprite);
    menu->addAction(themeIcon("brush"), tr("Paint a Sprite"), m_commands, &SpriteCommands::paintSprite);
    menu->addAction(themeIcon("import"), tr("Import a Sprite…"), m_commands,
                    &SpriteCommands::chooseSpriteFiles);

    auto* well = new QFrame;
    setRole(well, Role::Well);
    auto* layout = new QGridLayout(well);
    layout->setContentsMargins(2, 2, 0, 2);
    layout->setSpacing(0);
    layout->addWidget(m_sprites, 0, 0, 2, 2);
    layout->addWidget(button, 0, 0, Qt::AlignRight | Qt::AlignBottom);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowMinimumHeight(1, 3);
    layout->setColumnMinimumWidth(1, 12); // Keeps the button off the scroll bar.
    return well;
}

QWidget* SpritePane::makeStageColumn()
{
    m_stage->setAccessibleName(tr("Stage"));
    m_stage->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto [button, menu] = makeAddButton("addBackdrop", "stage/add-backdrop", tr("Add a backdrop"));
    menu->addAction(themeIcon("search"), tr("Choose a Backdrop…"), m_commands,
                    &SpriteCommands::chooseBackdrop);
    menu->addAction(themeIcon("brush"), tr("Paint a Backdrop"), m_commands, &SpriteCommands::paintBackdrop);
    menu->addAction(themeIcon("import"), tr("Import a Backdrop…"), m_commands,
                    &SpriteCommands::chooseBackdropFiles);

    auto* column = new QWidget;
    m_stageLayout = new QVBoxLayout(column);
    m_stageLayout->setContentsMargins(0, 3, 0, 6);
    m_stageLayout->setSpacing(0);
    m_stageLayout->addWidget(m_stage, 1);
    m_stageLayout->addWidget(button, 0, Qt::AlignHCenter | Qt::AlignBottom);
    return column;
}

// In a low pane the backdrop button stands beside the stage's tile instead of under it.
void SpritePane::resizeEvent(QResizeEvent*)
{
    constexpr int buttonRoom = 54;
    const bool isLow = m_stage->parentWidget()->height() < spriteTileSize.height() + buttonRoom;
    m_stageLayout->setDirection(isLow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void SpritePane::choose(int index)
{
    m_document.setCurrentSprite(SpriteId(m_document.project().sprites[index].id));
}

void SpritePane::showMenu(QPoint pos)
{
    const int row = m_sprites->indexAt(pos).row();
    if (row < 0)
        return;
    choose(row + 1);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_sprites->actions());
    menu->popup(m_sprites->viewport()->mapToGlobal(pos));
}

// A thumbnail takes too long to draw to follow every costume of a running animation.
void SpritePane::followRun()
{
    constexpr int framesPerThumbnail = 15;
    const Player& player = m_document.player();
    if (player.isPaused() || !player.runtime().isRunning()
        || player.runtime().frame() % framesPerThumbnail == 0)
        refresh();
}

void SpritePane::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const World& world = m_document.world();
    QList<AssetTile> tiles;
    for (int sprite = 1; sprite < world.project().sprites.size(); ++sprite)
        tiles.append(tileOf(world, sprite));
    setTilesIfOther(*m_sprites, tiles);
    AssetTile stage = tileOf(world, 0);
    stage.name = tr("Stage");
    setTilesIfOther(*m_stage, {stage});

    const int current = world.project().indexOf(m_document.currentSpriteId());
    m_sprites->setCurrentRow(current - 1);
    m_stage->setCurrentRow(current == 0 ? 0 : -1);
}

SpriteId SpritePane::spriteAt(QPoint globalPos) const
{
    const auto rowAt = [&](const TileView* view) {
        const QPoint pos = view->viewport()->mapFromGlobal(globalPos);
        return view->isVisible() && view->viewport()->rect().contains(pos) ? view->indexAt(pos).row() : -1;
    };
    const Project& project = m_document.project();
    if (const int row = rowAt(m_sprites); row >= 0)
        return project.sprites[row + 1].id;
    return rowAt(m_stage) == 0 ? project.stage().id : SpriteId();
}

void SpritePane::highlight(const SpriteId& sprite)
{
    const int index = m_document.project().indexOf(sprite);
    m_sprites->setHighlighted(std::max(index - 1, -1));
    m_stage->setHighlighted(index == 0 ? 0 : -1);
}

void SpritePane::dragEnterEvent(QDragEnterEvent* event)
{
    if (!fileNamesIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void SpritePane::dropEvent(QDropEvent* event)
{
    const bool isOnStage = m_stage->parentWidget()->geometry().contains(event->position().toPoint());
    takeFiles(this, *event->mimeData(), [&](const QList<UserFile>& files) {
        if (isOnStage && std::ranges::none_of(files, &SpriteCommands::isSpriteFile, &UserFile::name))
            m_commands->importBackdrops(files);
        else
            m_commands->importSprites(files);
    });
    event->acceptProposedAction();
}

} // namespace windfall
