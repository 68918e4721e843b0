// The part of Lab that chooses what is plotted.

#include "app/features/lab/lab.h"
#include "app/features/lab/recorder.h"
#include "sprites/touching/touching.h"

namespace windfall {
namespace {

using WatchSource = PlottedWatch::Source;

bool variesOverRun(const Recording& recording, const Watch& watch)
{
    const std::vector<double> values = recording.series(watch, recording.frames()).values;
    return std::ranges::adjacent_find(values, [](double a, double b) { return std::abs(a - b) > 0; })
           != values.end();
}

bool hasHat(const Sprite& sprite, const std::function<bool(const Block&)>& matches)
{
    return std::ranges::any_of(sprite.scripts,
                               [&](const Script& script) { return matches(script.blocks.first()); });
}

bool answersClicks(const Sprite& sprite)
{
    return hasHat(sprite, [](const Block& hat) {
        return hat.opcode == u"event_whenthisspriteclicked" || hat.opcode == u"event_whenstageclicked";
    });
}

bool answersKey(const Sprite& sprite, const QString& key)
{
    return hasHat(sprite, [&](const Block& hat) {
        const QString wanted = hat.fieldValue(u"KEY_OPTION");
        return hat.opcode == u"event_whenkeypressed"
               && (wanted == u"any" || wanted.compare(key, Qt::CaseInsensitive) == 0);
    });
}

std::optional<Watch> watchOfMonitor(const Monitor& monitor, const Project& project)
{
    const Sprite* owner = monitor.sprite.isEmpty() ? &project.stage() : project.sprite(monitor.sprite);
    if (!owner)
        return std::nullopt;
    if (!owner->isStage && monitor.opcode == u"motion_xposition")
        return Watch::ofMotion(*owner, Quantity::X);
    if (!owner->isStage && monitor.opcode == u"motion_yposition")
        return Watch::ofMotion(*owner, Quantity::Y);
    const auto list = std::ranges::find(owner->lists, monitor.id, &List::id);
    if (monitor.opcode == u"data_listcontents" && list != owner->lists.end())
        return Watch::ofList(*owner, *list);
    const auto variable = std::ranges::find(owner->variables, monitor.id, &Variable::id);
    if (monitor.opcode != u"data_variable" || variable == owner->variables.end())
        return std::nullopt;
    return Watch::ofVariable(*owner, *variable);
}

// It also turns to a page that shows it.
void addToPlot(Notebook& notebook, const Watch& watch, WatchSource source)
{
    if (watch.quantity == Quantity::List)
        notebook.page = PlotPage::Lists;
    else if (notebook.page != PlotPage::Against || source != WatchSource::Chosen)
        notebook.page = PlotPage::Time;
    QList<PlottedWatch>& plotted = notebook.plotted;
    if (std::ranges::find(plotted, watch, &PlottedWatch::watch) != plotted.end())
        return;
    if (plotted.size() == Notebook::mostWatches)
        plotted.removeFirst();
    int colour = 0;
    while (std::ranges::find(plotted, colour, &PlottedWatch::colour) != plotted.end())
        ++colour;
    plotted.append({watch, source, colour});
}

void replaceSuggestions(Notebook& notebook, const QList<Watch>& watches)
{
    notebook.plotted.removeIf(
        [](const PlottedWatch& plotted) { return plotted.source == WatchSource::Suggested; });
    for (const Watch& watch : watches)
        addToPlot(notebook, watch, WatchSource::Suggested);
}

QList<Watch> thoseFound(const Project& project, const QStringList& names)
{
    QList<Watch> found;
    for (const QString& name : names) {
        if (const Result<Watch> watch = findWatch(project, name))
            found.append(*watch);
    }
    return found;
}

} // namespace

Result<> Lab::show(const QStringList& watchNames)
{
    setOpen(true);
    changeSetUp([&](Notebook& notebook) {
        notebook.plotted.clear();
        replaceSuggestions(notebook, thoseFound(m_document.project(), watchNames));
    });
    Q_EMIT shown();
    const Result<QList<Watch>> all = findWatches(m_document.project(), watchNames);
    return all ? Result<>() : all.error();
}

void Lab::pointOut(const QList<Watch>& watches, qint64 frame)
{
    changeSetUp([&](Notebook& notebook) { replaceSuggestions(notebook, watches); });
    setOpen(true);
    seek(frame);
    Q_EMIT shown();
}

void Lab::suggest(const QStringList& watchNames, std::optional<double> pixelsPerMetre)
{
    m_isScaleSuggested = pixelsPerMetre.has_value();
    changeSetUp([&](Notebook& notebook) {
        replaceSuggestions(notebook, thoseFound(m_document.project(), watchNames));
        notebook.usesMetres |= m_isScaleSuggested;
        notebook.pixelsPerMetre = pixelsPerMetre.value_or(notebook.pixelsPerMetre);
    });
}

QList<Watch> Lab::watches() const
{
    QList<Watch> watches;
    for (const PlottedWatch& plotted : m_notebook.plotted)
        watches.append(plotted.watch);
    return watches;
}

void Lab::addWatch(const Watch& watch)
{
    changeSetUp([&](Notebook& notebook) {
        // Who adds to a clicked sprite's plot means to keep it.
        for (PlottedWatch& plotted : notebook.plotted) {
            if (plotted.source == WatchSource::Clicked && plotted.watch.hasSameOwnerAs(watch))
                plotted.source = WatchSource::Chosen;
        }
        addToPlot(notebook, watch, WatchSource::Chosen);
    });
}

void Lab::removeWatch(const Watch& watch)
{
    changeSetUp([&](Notebook& notebook) {
        notebook.plotted.removeIf([&](const PlottedWatch& plotted) { return plotted.watch == watch; });
    });
}

void Lab::plotSprite(const SpriteId& id)
{
    if (const Sprite* sprite = m_document.project().sprite(id); isOpen() && sprite && !sprite->isStage)
        plotMotion(Watch::ofMotion(*sprite, Quantity::Y));
}

// A sprite that stands still and answers clicks. A click on it is for the project.
bool Lab::isButton(const Target& target) const
{
    const Sprite& sprite = m_document.world().spriteOf(target);
    return answersClicks(sprite) && !target.isClone && !target.isStage()
           && !variesOverRun(recording(), Watch::ofMotion(sprite, Quantity::X))
           && !variesOverRun(recording(), Watch::ofMotion(sprite, Quantity::Y));
}

void Lab::plotTarget(TargetId id)
{
    const World& world = m_document.world();
    const Target& target = world.target(id);
    if (isOpen() && !target.isStage() && (!isButton(target) || m_notebook.plotted.isEmpty()))
        plotMotion(Watch::ofMotion(world.spriteOf(target), Quantity::Y, target.cloneNumber));
}

// A key may be meant for the next step, and a click on a moving sprite for the plot, so those leave time
// stopped.
void Lab::answerPausedPress(const InputEvent& event)
{
    const World& world = m_document.world();
    if (const auto* key = std::get_if<KeyChange>(&event)) {
        if (std::ranges::any_of(world.project().sprites,
                                [&](const Sprite& sprite) { return answersKey(sprite, key->key); }))
            Q_EMIT scriptWaits();
    } else if (const auto* mouse = std::get_if<MouseChange>(&event)) {
        const Target& target = world.target(targetAt(world, mouse->stagePos));
        if (isButton(target))
            m_document.player().setPaused(false);
        else if (answersClicks(world.spriteOf(target)))
            Q_EMIT scriptWaits();
    }
}

void Lab::plotMotion(const Watch& y)
{
    m_recorder->require(measuredWatches() << y); // A clone has not been measured yet.
    const bool goesSideways =
        !variesOverRun(recording(), y) && variesOverRun(recording(), y.with(Quantity::X));
    changeSetUp([&](Notebook& notebook) {
        notebook.plotted.removeIf([&](const PlottedWatch& plotted) {
            return plotted.source == WatchSource::Clicked && !plotted.watch.hasSameOwnerAs(y);
        });
        if (std::ranges::any_of(notebook.plotted, [&](const PlottedWatch& plotted) {
                return plotted.watch.hasSameOwnerAs(y) && plotted.watch.isMeasured();
            }))
            return;
        addToPlot(notebook, goesSideways ? y.with(Quantity::X) : y, WatchSource::Clicked);
        if (notebook.plotted.size() == 1)
            addToPlot(notebook, y.with(goesSideways ? Quantity::XVelocity : Quantity::YVelocity),
                      WatchSource::Clicked);
    });
}

void Lab::plotMonitor(const Monitor& monitor)
{
    if (const std::optional<Watch> watch = watchOfMonitor(monitor, m_document.project()); watch && isOpen())
        addWatch(*watch);
}

} // namespace windfall
