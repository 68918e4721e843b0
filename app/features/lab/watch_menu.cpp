#include "app/features/lab/watch_menu.h"

#include "app/ui/widgets.h"

namespace windfall {
namespace {

QString watchMenuText(const QMenu& menu, const QString& text)
{
    constexpr int widest = 320;
    return plainMenuText(menu.fontMetrics().elidedText(text, Qt::ElideMiddle, widest));
}

} // namespace

WatchMenu::WatchMenu(Lab& lab, QWidget* parent) : QMenu(parent), m_lab(lab)
{
    connect(this, &QMenu::aboutToShow, this, &WatchMenu::fill);
}

void WatchMenu::fill()
{
    clear();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const Project& project = m_lab.document().project();
    const Sprite& current = m_lab.document().currentSprite();
    if (!current.isStage)
        addWatchesOf(current, 0, *this);
    addWatchesOf(project.stage(), 0, *this);
    addSeparator();
    QList<Watch> owners;
    for (const Watch& watch : m_lab.watches()) {
        if (watch.clone > 0 && !owners.contains(watch.with(Quantity::X)))
            owners.append(watch.with(Quantity::X));
    }
    for (const Sprite& sprite : project.sprites) {
        if (!sprite.isStage && sprite.id != current.id)
            owners.append(Watch::ofMotion(sprite, Quantity::X));
    }
    for (const Watch& owner : std::as_const(owners))
        addSubmenu(owner);
    if (std::ranges::all_of(actions(), &QAction::isSeparator))
        addAction(tr("Add a sprite or a variable first"))->setEnabled(false);
}

void WatchMenu::addSubmenu(const Watch& owner)
{
    QMenu* submenu = addMenu(watchMenuText(*this, owner.ownerLabel()));
    connect(submenu, &QMenu::aboutToShow, this, [this, submenu, owner] {
        if (const Sprite* sprite = m_lab.document().project().sprite(owner.sprite);
            sprite && submenu->isEmpty())
            addWatchesOf(*sprite, owner.clone, *submenu);
    });
}

void WatchMenu::addWatchesOf(const Sprite& sprite, int clone, QMenu& menu)
{
    const QList<Watch> plotted = m_lab.watches();
    bool isPastMotion = false;
    for (const Watch& watch : watchesOf(sprite, clone)) {
        if (watch.quantity == Quantity::Variable && !std::exchange(isPastMotion, true))
            menu.addSeparator();
        QAction* action = menu.addAction(watchMenuText(menu, watch.label()));
        action->setCheckable(true);
        action->setChecked(plotted.contains(watch));
        connect(action, &QAction::triggered, this,
                [this, watch](bool on) { on ? m_lab.addWatch(watch) : m_lab.removeWatch(watch); });
    }
}

} // namespace windfall
