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
constexpr QSize smallSpriteTileSize(66, 56);
constexpr QSize spriteRowSize(80, 30);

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

QToolButton* makeAddButton(const char* name, const QString& icon, const QString& label, QMenu* menu)
{
    QToolButton* button = iconButton(icon, label, nullptr, Role::Primary);
    button->setObjectName(name);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QObject::connect(button, &QToolButton::clicked, menu, [button, menu] {
        const QSize size = menu->sizeHint();
        menu->popup(button->mapToGlobal(
            QPoint(button->isRightToLeft() ? 0 : button->width() - size.width(), -size.height() - 2)));
    });
    return button;
}

} // namespace

SpritePane::SpritePane(Document& document, QWidget* parent)
    : QFrame(parent), m_document(document), m_commands(new SpriteCommands(document, this)),
      m_sprites(new TileView(TileView::Arrangement::SortableGrid, spriteTileSize)),
      m_stage(new TileView(TileView::Arrangement::SortableGrid, spriteTileSize)),
      m_rows(new TileView(TileView::Arrangement::Rows, spriteRowSize))
{
    setRole(this, Role::Card);
    setAcceptDrops(true);
    makeActions();
    m_fields = new SpriteFields(document, m_delete);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 6, 6, 6);
    layout->setHorizontalSpacing(2);
    layout->setVerticalSpacing(4);
    layout->addWidget(m_fields, 0, 0, 1, 2);
    layout->addWidget(makeSpriteWell(), 1, 0);
    layout->addWidget(makeStageColumn(), 1, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);

    makeRail();

    for (TileView* view : {m_sprites, m_stage, m_rows}) {
        // After a click on a tile, the arrow keys still belong to the project.
        view->setFocusPolicy(Qt::TabFocus);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(view, &QListWidget::currentRowChanged, this, [this, view](int row) {
            if (row >= 0 && !m_isRefreshing)
                choose(indexOf(*view, row));
        });
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, this,
                [this, view](QPoint pos) { showMenu(*view, pos); });
    }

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
    add("rename", tr("Rename"), [this] {
        m_details->setChecked(m_rail->isVisible());
        m_fields->startRenaming();
    })->setShortcut(Qt::Key_F2);
    add("export", tr("Export…"), [this] { m_commands->exportCurrent(); });
    m_delete = add("delete", tr("Delete Sprite"), [this] { m_commands->deleteCurrent(); });
    m_delete->setShortcut(QKeySequence::Delete);
}

void SpritePane::sendWith(Courier& courier)
{
    const auto parcel = [this](int) {
        return spriteParcel(m_document.snapshot(), m_document.currentSpriteId());
    };
    m_sprites->sendWith(courier, Parcel::Kind::Sprite, parcel);
    auto* action = new QAction(themeIcon("backpack"), tr("Put in Backpack"), this);
    connect(action, &QAction::triggered, this, [&courier, parcel] { courier.putInBackpack(parcel(0)); });
    m_sprites->insertAction(m_delete, action);
}

QMenu* SpritePane::makeSpriteMenu()
{
    auto* menu = new QMenu(this);
    menu->addAction(themeIcon("search"), tr("Choose a Sprite…"), m_commands, &SpriteCommands::chooseSprite);
    menu->addAction(themeIcon("brush"), tr("Paint a Sprite"), m_commands, &SpriteCommands::paintSprite);
    menu->addAction(themeIcon("surprise"), tr("Surprise Me"), m_commands, &SpriteCommands::addAnySprite);
    menu->addAction(themeIcon("import"), tr("Import a Sprite…"), m_commands,
                    &SpriteCommands::chooseSpriteFiles);
    menu->addAction(themeIcon("folder"), tr("Take One from Another Project…"), m_commands,
                    &SpriteCommands::chooseOtherProject);
    return menu;
}

QMenu* SpritePane::makeBackdropMenu()
{
    auto* menu = new QMenu(this);
    menu->addAction(themeIcon("search"), tr("Choose a Backdrop…"), m_commands,
                    &SpriteCommands::chooseBackdrop);
    menu->addAction(themeIcon("brush"), tr("Paint a Backdrop"), m_commands, &SpriteCommands::paintBackdrop);
    menu->addAction(themeIcon("surprise"), tr("Surprise Me"), m_commands, &SpriteCommands::addAnyBackdrop);
    menu->addAction(themeIcon("import"), tr("Import a Backdrop…"), m_commands,
                    &SpriteCommands::chooseBackdropFiles);
    return menu;
}

QWidget* SpritePane::makeSpriteWell()
{
    m_sprites->setAccessibleName(tr("Sprites"));
    connect(m_sprites, &TileView::moveRequested, m_commands, &SpriteCommands::move);
    auto* well = new QFrame;
    setRole(well, Role::Well);
    auto* layout = new QVBoxLayout(well);
    layout->setContentsMargins(2, 2, 0, 2);
    layout->addWidget(m_sprites);
    return well;
}

QWidget* SpritePane::makeStageColumn()
{
    m_stage->setAccessibleName(tr("Stage"));
    m_stage->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_addButtons = {
        makeAddButton("addSprite", "stage/add-sprite", tr("Add a sprite"), makeSpriteMenu()),
        makeAddButton("addBackdrop", "stage/add-backdrop", tr("Add a backdrop"), makeBackdropMenu())};
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(2, 0, 0, 0);
    buttons->setSpacing(2);
    for (QToolButton* button : std::as_const(m_addButtons))
        buttons->addWidget(button);

    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 1, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_stage, 1);
    layout->addLayout(buttons);
    return column;
}

void SpritePane::makeRail()
{
    m_rows->setAccessibleName(tr("Sprites"));
    m_rail = new QWidget(this);
    m_rail->hide();
    m_details = new QAction(themeIcon("stage/add-sprite"), tr("Sprites"), this);
    m_details->setToolTip(tr("Add sprites, or change this one's name, place and size"));
    m_details->setCheckable(true);
    QToolButton* button = iconButton("stage/add-sprite", {});
    button->setObjectName("spriteDetails");
    button->setDefaultAction(m_details);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(m_rail);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_rows, 1);
    layout->addWidget(button);
}

// Smaller tiles, where the usual ones would show only a few sprites.
void SpritePane::resizeEvent(QResizeEvent*)
{
    constexpr QSize roomy(400, 250);
    const bool isRoomy = width() >= roomy.width() && height() >= roomy.height();
    const QSize tile = isRoomy ? spriteTileSize : smallSpriteTileSize;
    m_sprites->setTileSize(tile);
    m_stage->setTileSize(tile);
    m_stage->parentWidget()->setFixedWidth(tile.width());
    for (QToolButton* button : std::as_const(m_addButtons)) {
        button->setIconSize(isRoomy ? QSize(26, 26) : QSize(20, 20));
        button->setFixedHeight(isRoomy ? 42 : 30);
    }
}

// The rail has the stage last, since it is seldom wanted.
int SpritePane::indexOf(const TileView& view, int row) const
{
    if (row < 0)
        return -1;
    return &view == m_stage || (&view == m_rows && row == m_rows->count() - 1) ? 0 : row + 1;
}

void SpritePane::choose(int index)
{
    m_document.setCurrentSprite(SpriteId(m_document.project().sprites[index].id));
}

void SpritePane::showMenu(TileView& view, QPoint pos)
{
    const int index = indexOf(view, view.indexAt(pos).row());
    if (index <= 0)
        return;
    choose(index);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_sprites->actions());
    menu->popup(view.viewport()->mapToGlobal(pos));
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
    setTilesIfOther(*m_rows, tiles << stage);

    const int current = world.project().indexOf(m_document.currentSpriteId());
    m_sprites->setCurrentRow(current - 1);
    m_stage->setCurrentRow(current == 0 ? 0 : -1);
    m_rows->setCurrentRow((current == 0 ? m_rows->count() : current) - 1);
}

SpriteId SpritePane::spriteAt(QPoint globalPos) const
{
    for (const TileView* view : {m_sprites, m_stage, m_rows}) {
        const QPoint pos = view->viewport()->mapFromGlobal(globalPos);
        const int index = indexOf(*view, view->indexAt(pos).row());
        if (view->isVisible() && view->viewport()->rect().contains(pos) && index >= 0)
            return m_document.project().sprites[index].id;
    }
    return {};
}

void SpritePane::highlight(const SpriteId& sprite)
{
    const int index = m_document.project().indexOf(sprite);
    m_sprites->setHighlighted(std::max(index - 1, -1));
    m_stage->setHighlighted(index == 0 ? 0 : -1);
    m_rows->setHighlighted(index == 0 ? m_rows->count() - 1 : std::max(index - 1, -1));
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
