#include "app/features/lab/lab.h"

#include "app/features/lab/recorder.h"

namespace windfall {
namespace {

using WatchSource = PlottedWatch::Source;

bool variesOverRun(const Recording& recording, const Watch& watch)
{
    const std::vector<double> values = recording.series(watch, recording.frames()).values;
    return std::ranges::adjacent_find(values, [](double a, double b) { return std::abs(a - b) > 0; })
           != values.end();
}

bool answersClicks(const Sprite& sprite)
{
    return std::ranges::any_of(sprite.scripts, [](const Script& script) {
        return !script.blocks.isEmpty() && script.blocks.first().opcode == u"event_whenthisspriteclicked";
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
    const auto variable = std::ranges::find(owner->variables, monitor.id, &Variable::id);
    if (monitor.opcode != u"data_variable" || variable == owner->variables.end())
        return std::nullopt;
    return Watch::ofVariable(*owner, *variable);
}

} // namespace

Lab::Lab(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &Lab::followProject);
    connect(&document, &Document::replaced, this, [this] {
        if (m_recorder)
            m_recorder->restart(); // While the watches are still the old project's.
        followProject();
    });
    connect(&document.player(), &Player::historyRestarted, this, [this] { m_selection.reset(); });
}

Lab::~Lab() = default;

void Lab::setOpen(bool open)
{
    if (open == isOpen())
        return;
    Player& player = m_document.player();
    if (open) {
        m_recorder = std::make_unique<Recorder>(player, watches());
        connect(m_recorder.get(), &Recorder::caughtUpSome, this, &Lab::changed);
        connect(m_recorder.get(), &Recorder::runEnded, this, [this](const Recording& run) {
            if (m_keepsEarlierRun)
                return;
            m_earlier = EarlierRun{run, watches()};
            Q_EMIT setupChanged();
        });
        connect(&player, &Player::readingsChanged, m_recorder.get(), [this] { followRun(); });
    } else {
        m_recorder.reset();
        m_selection.reset();
        player.setSpeed(1);
        player.setPaused(false);
    }
    Q_EMIT openChanged(open);
    Q_EMIT changed();
}

void Lab::followRun()
{
    // While a run plays, a selection would slide out of sight and leave a slope of nothing to see.
    if (!m_document.player().isPaused() && m_document.player().runtime().isRunning())
        m_selection.reset();
    Q_EMIT changed();
}

void Lab::followProject()
{
    bool isChanged = false;
    for (const PlottedWatch& was : std::exchange(m_plotted, {})) {
        const std::optional<Watch> now = was.watch.in(m_document.project());
        isChanged |= now != was.watch || !now->isNamesakeOf(was.watch);
        if (now)
            m_plotted.append({*now, was.source, was.colour});
    }
    if (isChanged)
        finishSetup();
}

void Lab::finishSetup()
{
    if (m_selection && !watches().contains(m_selection->watch))
        m_selection.reset();
    if (m_recorder)
        m_recorder->require(watches());
    Q_EMIT setupChanged();
    Q_EMIT changed();
}

Result<> Lab::show(const QStringList& watchNames)
{
    Result<> outcome;
    m_plotted.clear();
    for (const QString& name : watchNames) {
        if (const Result<Watch> watch = findWatch(m_document.project(), name))
            add(*watch, WatchSource::Suggested);
        else if (outcome)
            outcome = watch.error();
    }
    finishSetup();
    setOpen(true);
    Q_EMIT shown();
    return outcome;
}

void Lab::pointOut(const QList<Watch>& watches, qint64 frame)
{
    m_plotted.removeIf([](const PlottedWatch& plotted) { return plotted.source == WatchSource::Suggested; });
    for (const Watch& watch : watches)
        add(watch, WatchSource::Suggested);
    finishSetup();
    setOpen(true);
    seek(frame);
    Q_EMIT shown();
}

void Lab::suggest(const QStringList& watchNames)
{
    m_plotted.removeIf([](const PlottedWatch& plotted) { return plotted.source == WatchSource::Suggested; });
    for (const QString& name : watchNames) {
        if (const Result<Watch> watch = findWatch(m_document.project(), name))
            add(*watch, WatchSource::Suggested);
    }
    finishSetup();
}

QList<Watch> Lab::watches() const
{
    QList<Watch> watches;
    for (const PlottedWatch& plotted : m_plotted)
        watches.append(plotted.watch);
    return watches;
}

void Lab::add(const Watch& watch, PlottedWatch::Source source)
{
    if (watches().contains(watch))
        return;
    if (m_plotted.size() == mostWatches)
        m_plotted.removeFirst();
    int colour = 0;
    while (std::ranges::find(m_plotted, colour, &PlottedWatch::colour) != m_plotted.end())
        ++colour;
    m_plotted.append({watch, source, colour});
}

void Lab::addWatch(const Watch& watch)
{
    // Who adds to a clicked sprite's plot means to keep it.
    for (PlottedWatch& plotted : m_plotted) {
        if (plotted.source == WatchSource::Clicked && plotted.watch.hasSameOwnerAs(watch))
            plotted.source = WatchSource::Chosen;
    }
    add(watch, WatchSource::Chosen);
    finishSetup();
}

void Lab::removeWatch(const Watch& watch)
{
    m_plotted.removeIf([&](const PlottedWatch& plotted) { return plotted.watch == watch; });
    finishSetup();
}

void Lab::plotSprite(const SpriteId& id)
{
    if (const Sprite* sprite = m_document.project().sprite(id); isOpen() && sprite && !sprite->isStage)
        plotMotion(Watch::ofMotion(*sprite, Quantity::Y));
}

void Lab::plotTarget(TargetId id)
{
    const World& world = m_document.world();
    const Target& target = world.target(id);
    if (!isOpen() || target.isStage())
        return;
    const Watch y = Watch::ofMotion(world.spriteOf(target), Quantity::Y, target.cloneNumber);
    // A sprite that stands still and answers clicks is a button, and the click was for the project.
    const bool isButton = answersClicks(world.spriteOf(target)) && !target.isClone
                          && !variesOverRun(recording(), y)
                          && !variesOverRun(recording(), y.with(Quantity::X));
    if (!isButton || m_plotted.isEmpty())
        plotMotion(y);
}

void Lab::plotMotion(const Watch& y)
{
    m_plotted.removeIf([&](const PlottedWatch& plotted) {
        return plotted.source == WatchSource::Clicked && !plotted.watch.hasSameOwnerAs(y);
    });
    const bool isPlotted = std::ranges::any_of(m_plotted, [&](const PlottedWatch& plotted) {
        return plotted.watch.hasSameOwnerAs(y) && plotted.watch.quantity != Quantity::Variable;
    });
    if (!isPlotted) {
        m_recorder->require(watches() << y); // A clone has not been measured yet.
        const bool goesSideways =
            !variesOverRun(recording(), y) && variesOverRun(recording(), y.with(Quantity::X));
        add(goesSideways ? y.with(Quantity::X) : y, WatchSource::Clicked);
        if (m_plotted.size() == 1)
            add(y.with(goesSideways ? Quantity::XVelocity : Quantity::YVelocity), WatchSource::Clicked);
    }
    finishSetup();
}

void Lab::plotMonitor(const Monitor& monitor)
{
    if (const std::optional<Watch> watch = watchOfMonitor(monitor, m_document.project()); watch && isOpen())
        addWatch(*watch);
}

const Recording& Lab::recording() const
{
    return m_recorder ? m_recorder->recording() : m_nothingRecorded;
}

bool Lab::isCatchingUp() const
{
    return m_recorder && m_recorder->isCatchingUp();
}

Series Lab::earlierSeries(const Watch& watch, Stretch frames) const
{
    if (!m_earlier)
        return {};
    std::optional<Watch> earlier = m_earlier->recording.counterpartOf(watch);
    // A ball's fall can be held against a player's.
    if (!earlier && watch.quantity != Quantity::Variable && !m_earlier->watches.isEmpty()) {
        const Watch& first = m_earlier->watches.constFirst();
        if (!m_document.project().sprite(first.sprite))
            earlier = first.with(watch.quantity);
    }
    return earlier ? m_earlier->recording.series(*earlier, frames, units()) : Series();
}

void Lab::setKeepsEarlierRun(bool keeps)
{
    m_keepsEarlierRun = keeps && m_earlier;
    finishSetup();
}

void Lab::forgetEarlierRun()
{
    m_earlier.reset();
    setKeepsEarlierRun(false);
}

Stretch Lab::history() const
{
    const Timeline& timeline = m_document.player().timeline();
    return {timeline.firstFrame() - timeline.originFrame(), timeline.lastFrame() - timeline.originFrame()};
}

qint64 Lab::frame() const
{
    const Player& player = m_document.player();
    const qint64 finished = player.runtime().frame() - int(player.runtime().isInFrame());
    return std::max(finished - player.timeline().originFrame(), history().first);
}

void Lab::seek(qint64 frame)
{
    Player& player = m_document.player();
    player.seek(player.timeline().originFrame() + frame);
}

void Lab::select(const std::optional<PlotSelection>& selection)
{
    m_selection = selection;
    Q_EMIT changed();
}

std::optional<LineFit> Lab::selectedLine(const Watch& watch) const
{
    return m_selection ? fitLine(recording().series(watch, m_selection->frames, units())) : std::nullopt;
}

void Lab::setSettings(const Settings& settings)
{
    if (std::exchange(m_settings, settings) != settings)
        finishSetup();
}

} // namespace windfall
