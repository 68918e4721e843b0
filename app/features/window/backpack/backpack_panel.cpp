#include "app/features/window/backpack/backpack_panel.h"

#include "app/features/assets/asset_tiles.h"
#include "app/features/editor/layout/block_painter.h"
#include "app/features/editor/layout/layout_search.h"
#include "app/features/sound/sound_tile.h"
#include "app/ui/dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/language/interface_language.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStyle>

namespace windfall {
namespace {

BlockStyle backpackStyle(const Catalogue& catalogue)
{
    return {catalogue, blockLanguage(), isHighContrast()};
}

AssetTile scriptTile(const Stack& stack, const Catalogue& catalogue)
{
    const auto picture = [stack, &catalogue](QSize box) {
        constexpr qsizetype blocksShown = 8;
        const QImage whole = stackPicture(backpackStyle(catalogue), stack.mid(0, blocksShown), 0.5);
        const QImage top =
            whole.copy(whole.rect() & QRect(0, 0, whole.width(), whole.width() * box.height() / box.width()));
        return top.scaled(box, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    };
    const BlockStyle style = backpackStyle(catalogue);
    return {.name = describe(*Layouter(style).layOut(stack.first(), false)), .picture = picture};
}

} // namespace

BackpackPanel::BackpackPanel(Store& store, const Document& document)
    : m_backpack(store), m_document(document),
      m_action(new QAction(themeIcon("backpack"), tr("Backpack"), this)),
      m_view(new TileView(TileView::Arrangement::Grid, {})),
      m_emptyHint(wrappedLabel(tr("This is your backpack. Drag scripts, sprites, costumes and sounds here, "
                                  "to use them in other projects."),
                               nullptr, Role::Muted))
{
    setObjectName("backpackPanel");
    setRole(this, Role::Well);
    m_view->setAccessibleName(m_action->text());
    m_view->setFocusPolicy(Qt::TabFocus);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* picture = new QLabel;
    picture->setPixmap(themeIcon("backpack", themeColours().accent).pixmap({26, 26}, devicePixelRatioF()));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 1, 2, 1);
    layout->addWidget(picture);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_emptyHint, 1);
    setLow(false);

    m_action->setCheckable(true);
    m_action->setIconVisibleInMenu(false);
    m_action->setToolTip(tr("Backpack: keep things for other projects"));
    connect(m_action, &QAction::toggled, this, &QWidget::setVisible);
    connectView();
    hide();
}

void BackpackPanel::connectView()
{
    m_view->letTilesLeave();
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &BackpackPanel::showMenu);
    connect(m_view, &TileView::tileChosen, this, [this](int index) { take(index, {}); });
    connect(m_view, &TileView::droppedOutside, this, &BackpackPanel::take);
    connect(m_view, &TileView::carried, this, [this](int index, QPoint globalPos) {
        if (const Result<Parcel>& parcel = m_things.at(index).parcel)
            Q_EMIT carried(parcel->kind, globalPos);
    });
    auto* remove = new QAction(m_view);
    remove->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    remove->setShortcutContext(Qt::WidgetShortcut);
    connect(remove, &QAction::triggered, this, [this] { askToThrowAway(m_view->currentRow()); });
    m_view->addAction(remove);
}

void BackpackPanel::setLow(bool isLow)
{
    const QSize tile = isLow ? QSize(84, 66) : QSize(104, 100);
    m_view->setTileSize(tile);
    setFixedHeight(tile.height() + 4);
}

void BackpackPanel::showEvent(QShowEvent*)
{
    refresh();
}

void BackpackPanel::add(const Parcel& parcel)
{
    if (const Result<> added = m_backpack.add(parcel); !added)
        return showError(this, tr("It is not in the backpack"), added.error().message);
    refresh();
    m_view->scrollToTop();
    if (!isVisible())
        showToast(this, tr("It is in your backpack. The button above the scripts opens that."));
}

void BackpackPanel::refresh()
{
    std::vector<Thing> known = std::exchange(m_things, {});
    QList<AssetTile> tiles;
    for (const QString& key : isVisible() ? m_backpack.keys() : QStringList()) {
        const auto same = std::ranges::find(known, key, &Thing::key);
        m_things.push_back({key, same == known.end() ? m_backpack.read(key) : same->parcel});
        tiles.append(tileOf(m_things.back()));
        tiles.last().pictureKey = key;
    }
    m_view->setTiles(tiles);
    m_view->setVisible(!tiles.isEmpty());
    m_emptyHint->setVisible(tiles.isEmpty());
}

AssetTile BackpackPanel::tileOf(const Thing& thing) const
{
    if (!thing.parcel) {
        return {.name = tr("Damaged"), .picture = [](QSize box) {
                    return themeIcon("warning", themeColours().warning).pixmap(box * 0.6, 1).toImage();
                }};
    }
    const auto labelled = [](AssetTile tile, const QString& kind) {
        tile.detail = kind;
        return tile;
    };
    const Sprite& sprite = thing.parcel->sprite();
    switch (thing.parcel->kind) {
    case Parcel::Kind::Script:
        return labelled(scriptTile(thing.parcel->stack(), m_document.catalogue()), tr("script"));
    case Parcel::Kind::Sprite:
        return labelled(spriteTile(sprite), tr("sprite"));
    case Parcel::Kind::Costume:
        return labelled(costumeTile(sprite.costumes.first()), tr("costume"));
    case Parcel::Kind::Sound:
        break;
    }
    return labelled(soundTile(sprite.sounds.first()), tr("sound"));
}

void BackpackPanel::setHighlighted(bool isHighlighted)
{
    if (property("takesDrop").toBool() == isHighlighted)
        return;
    setProperty("takesDrop", isHighlighted);
    style()->polish(this);
    update();
}

void BackpackPanel::take(int index, std::optional<QPoint> globalPos)
{
    if (const Result<Parcel> parcel = m_things.at(index).parcel)
        Q_EMIT taken(*parcel, globalPos);
    else
        showError(this, tr("This cannot be taken out"), parcel.error().message);
}

void BackpackPanel::askToThrowAway(int index)
{
    if (index < 0)
        return;
    askQuestion(this,
                {tr("Throw \"%1\" out of the backpack?").arg(m_view->tiles().at(index).name),
                 tr("Undo cannot bring it back. Projects that have it keep it."), tr("Throw Away"), true},
                [this, key = m_things.at(index).key] {
                    m_backpack.remove(key);
                    refresh();
                });
}

void BackpackPanel::showMenu(QPoint pos)
{
    const int index = m_view->indexAt(pos).row();
    if (index < 0)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(themeIcon("plus"), tr("Add to the Project"), this, [this, index] { take(index, {}); });
    menu->addAction(themeIcon("delete"), tr("Throw Away…"), this, [this, index] { askToThrowAway(index); });
    menu->popup(m_view->viewport()->mapToGlobal(pos));
}

} // namespace windfall
