#include "app/features/lab/watch_menu.h"

#include "app/ui/widgets.h"

namespace windfall {
namespace {

QString watchMenuText(const QMenu& menu, const QString& text)
{
    constexpr int widest = 320;
    return plainMenuText(menu.fontMetrics().elidedText(text, Qt::ElideMiddle, widest));
}

QList<Watch> valuesOf(const Sprite& sprite, int clone = 0)
{
    QList<Watch> watches = watchesOf(sprite, clone) + listsOf(sprite, clone);
    watches.removeIf(std::mem_fn(&Watch::isMeasured));
    return watches;
}

} // namespace

WatchMenu::WatchMenu(Lab& lab, Purpose purpose, QWidget* parent)
    : QMenu(parent), m_lab(lab), m_purpose(purpose)
{
    connect(this, &QMenu::aboutToShow, this, &WatchMenu::fill);
}

void WatchMenu::fill()
{
    clear();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const Sprite& current = m_lab.document().currentSprite();
    if (m_purpose == Purpose::Bottom)
        addPages();
    addMeasurements(current, 0, *this);
    addValues((current.isStage ? QList<Watch>() : valuesOf(current))
                  + valuesOf(m_lab.document().project().stage()),
              *this);
    addSeparator();
    addOwnerMenus();
    if (std::ranges::all_of(actions(), &QAction::isSeparator))
        addAction(tr("Add a sprite or a variable first"))->setEnabled(false);
}

void WatchMenu::addPages()
{
    const Notebook& notebook = m_lab.notebook();
    const auto addPage = [&](PlotPage page, const QString& text, bool isOn) {
        QAction* action = addAction(text, this, [this, page] {
            m_lab.changeSetUp([page](Notebook& changed) {
                changed.page = page;
                if (page != PlotPage::Experiment)
                    (page == PlotPage::Lists ? changed.againstList : changed.against).reset();
            });
        });
        action->setCheckable(true);
        action->setChecked(isOn && notebook.page == page);
    };
    addPage(PlotPage::Time, tr("Time"), true);
    if (std::ranges::count(m_lab.watches(), Quantity::List, &Watch::quantity) > 0)
        addPage(PlotPage::Lists, tr("Item Number"), !notebook.againstList);
    if (notebook.experiment)
        addPage(PlotPage::Experiment,
                watchMenuText(*this, tr("Experiment with %1").arg(notebook.experiment->variable.label())),
                true);
}

void WatchMenu::addOwnerMenus()
{
    QList<Watch> owners;
    for (const Watch& watch : m_lab.watches()) {
        if (watch.clone > 0 && !owners.contains(watch.with(Quantity::X)))
            owners.append(watch.with(Quantity::X));
    }
    for (const Sprite& sprite : m_lab.document().project().sprites) {
        if (!sprite.isStage && sprite.id != m_lab.document().currentSpriteId())
            owners.append(Watch::ofMotion(sprite, Quantity::X));
    }
    if (owners.isEmpty())
        return;
    QMenu* others = addMenu(tr("Other Sprites"));
    for (const Watch& owner : std::as_const(owners)) {
        QMenu* submenu = others->addMenu(watchMenuText(*this, owner.ownerLabel()));
        connect(submenu, &QMenu::aboutToShow, this, [this, submenu, owner] {
            if (const Sprite* sprite = m_lab.document().project().sprite(owner.sprite);
                sprite && submenu->isEmpty()) {
                addMeasurements(*sprite, owner.clone, *submenu);
                addValues(valuesOf(*sprite, owner.clone), *submenu);
            }
        });
    }
}

void WatchMenu::addMeasurements(const Sprite& sprite, int clone, QMenu& menu)
{
    if (sprite.isStage)
        return;
    addMenuHeading(menu, tr("Measured from its motion"));
    addWatches(watchesOf(sprite, clone).first(motionQuantities.size()), menu);
    addWatches(energiesOf(sprite, clone), *menu.addMenu(tr("Energy")));
    if (const QList<Watch> distances = distancesFrom(sprite, m_lab.document().project(), clone);
        !distances.isEmpty())
        addWatches(distances, *menu.addMenu(tr("Distance to a Sprite")));
}

void WatchMenu::addValues(const QList<Watch>& watches, QMenu& menu)
{
    const bool hasListLines = std::ranges::count(m_lab.watches(), Quantity::List, &Watch::quantity) > 0;
    for (const auto& [kind, heading] :
         {std::pair(Quantity::Variable, tr("Variables")), std::pair(Quantity::List, tr("Lists"))}) {
        QList<Watch> ofKind = watches;
        ofKind.removeIf([kind = kind](const Watch& watch) { return watch.quantity != kind; });
        // Only a list can be plotted against a list.
        if (ofKind.isEmpty() || (kind == Quantity::List && m_purpose == Purpose::Bottom && !hasListLines))
            continue;
        addMenuHeading(menu, heading);
        addWatches(ofKind, menu);
    }
}

void WatchMenu::addWatches(const QList<Watch>& watches, QMenu& menu)
{
    const Notebook& notebook = m_lab.notebook();
    const QList<PlottedWatch> shown =
        notebook.page == PlotPage::Experiment ? QList<PlottedWatch>() : notebook.shownOn(notebook.page);
    for (const Watch& watch : watches) {
        QAction* action = menu.addAction(watchMenuText(menu, watch.label()));
        action->setCheckable(true);
        action->setChecked(m_purpose == Purpose::Lines
                               ? std::ranges::count(shown, watch, &PlottedWatch::watch) > 0
                               : notebook.page != PlotPage::Experiment
                                     && notebook.bottomOf(notebook.page) == watch);
        connect(action, &QAction::triggered, this, [this, watch](bool isOn) { choose(watch, isOn); });
    }
}

void WatchMenu::choose(const Watch& watch, bool isOn)
{
    if (m_purpose == Purpose::Lines)
        return isOn ? m_lab.addWatch(watch) : m_lab.removeWatch(watch);
    m_lab.changeSetUp([&](Notebook& notebook) {
        const bool isList = watch.quantity == Quantity::List;
        (isList ? notebook.againstList : notebook.against) = isOn ? std::optional(watch) : std::nullopt;
        notebook.page = isList ? PlotPage::Lists : PlotPage::Against;
    });
}

} // namespace windfall
