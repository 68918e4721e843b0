#include "app/features/lab/lab.h"

#include "app/features/lab/experiment_job.h"
#include "app/features/lab/recorder.h"
#include "projects/lab/notebook_file.h"

namespace windfall {
namespace {

// What is gone leaves the plot. Sketches, data and results stay, under the names that it had.
void findWatchesIn(const Project& project, Notebook& notebook)
{
    notebook.plotted.removeIf([&](const PlottedWatch& plotted) { return !plotted.watch.in(project); });
    for (std::optional<Watch>* bottom : {&notebook.against, &notebook.againstList}) {
        if (*bottom)
            *bottom = (*bottom)->in(project);
    }
    notebook.forEachWatch([&](Watch& watch) { watch = watch.in(project).value_or(watch); });
}

// The earlier project's set-up, as far as it makes sense in any other.
Notebook setUpFrom(const Notebook& notebook)
{
    return {.plotted = notebook.plotted,
            .usesMetres = notebook.usesMetres,
            .pixelsPerMetre = notebook.pixelsPerMetre,
            .showsTrail = notebook.showsTrail,
            .showsArrows = notebook.showsArrows};
}

bool haveSameData(const Notebook& one, const Notebook& other)
{
    if (!one.data || !other.data)
        return !one.data && !other.data;
    return one.data->bytes.isSharedWith(other.data->bytes) && one.data->choices == other.data->choices
           && one.data->watch == other.data->watch;
}

} // namespace

Lab::Lab(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &Lab::followEdit);
    connect(&document, &Document::replaced, this, &Lab::openProject);
    connect(&document.player(), &Player::historyRestarted, this, [this] { m_selection.reset(); });
}

Lab::~Lab() = default;

void Lab::setOpen(bool open)
{
    if (open == isOpen())
        return;
    Player& player = m_document.player();
    if (open) {
        m_recorder = std::make_unique<Recorder>(player, measuredWatches());
        connect(m_recorder.get(), &Recorder::caughtUpSome, this, &Lab::changed);
        connect(m_recorder.get(), &Recorder::runEnded, this, &Lab::endRun);
        connect(&player, &Player::readingsChanged, m_recorder.get(), [this] { followRun(); });
        connect(&player, &Player::pressedWhilePaused, m_recorder.get(),
                [this](const InputEvent& event) { answerPausedPress(event); });
    } else {
        m_recorder.reset();
        m_experimentJob.reset();
        m_selection.reset();
        m_isPresentRunKept = false;
        setTool(Tool::Measure);
        player.setSpeed(1);
        player.setPaused(false);
    }
    Q_EMIT openChanged(open);
    Q_EMIT changed();
}

void Lab::followRun()
{
    // While a run plays, a selection would slide out of sight and leave a fit of nothing to see.
    const bool isPlaying = !m_document.player().isPaused() && m_document.player().runtime().isRunning();
    if (isPlaying && m_notebook.page == PlotPage::Time)
        m_selection.reset();
    Q_EMIT changed();
}

void Lab::followEdit()
{
    bool isOutOfDate = false;
    m_notebook.forEachWatch([&](Watch& watch) {
        const std::optional<Watch> now = watch.in(m_document.project());
        isOutOfDate |= now != watch || !now->isNamesakeOf(watch);
    });
    if (isOutOfDate)
        changeSetUp([this](Notebook& notebook) { findWatchesIn(m_document.project(), notebook); });
}

void Lab::openProject()
{
    if (m_recorder)
        m_recorder->restart(); // While the watches are still the old project's.
    m_experimentJob.reset();
    m_tool = Tool::Measure;
    m_runsLeftBehind = isOpen() ? m_notebook.runs : QList<PastRun>();
    const auto leave = [this](PastRun& run) {
        if (!std::exchange(run.isOfOtherProject, true) && !m_projectName.isEmpty())
            run.name = tr("%1: %2").arg(m_projectName, run.name);
        run.isMovedToStart = true;
    };
    std::ranges::for_each(m_runsLeftBehind, leave);
    if (m_earlier && m_earlier->isOfOtherProject)
        m_earlier.reset();
    if (m_earlier)
        leave(*m_earlier);

    const Project& project = m_document.project();
    const Result<Notebook> saved = hasNotebook(project) ? notebookIn(project) : Error();
    m_isNotebookSaved = bool(saved);
    m_hasUnreadNotebook = hasNotebook(project) && !saved;
    Notebook next = saved ? *saved : setUpFrom(m_notebook);
    if (std::exchange(m_isScaleSuggested, false) && !saved)
        next.usesMetres = false;
    findWatchesIn(project, next);
    m_runNumber = int(next.runs.size()) + 1;
    m_isPresentRunKept = false;
    finishChange(std::exchange(m_notebook, next));
}

void Lab::changeSetUp(const NotebookChange& change)
{
    const Notebook before = m_notebook;
    change(m_notebook);
    // A notebook that could not be read stays in the file, unless new work takes its place.
    m_isNotebookSaved |= m_notebook.holdsWork() || (isOpen() && !m_hasUnreadNotebook);
    finishChange(before);
}

void Lab::changeWork(const NotebookChange& change)
{
    changeSetUp(change);
    Q_EMIT m_document.enclosureEdited();
}

void Lab::finishChange(const Notebook& before)
{
    if (!m_notebook.hasPage(m_notebook.page))
        m_notebook.page = PlotPage::Time;
    const PlotPage page = m_notebook.page;
    const QList<PlottedWatch> lines = m_notebook.shownOn(page);
    const bool hasOtherAxes = page != before.page || m_notebook.bottomOf(page) != before.bottomOf(page);
    const bool hasLostLine = m_notebook.runs.size() < before.runs.size()
                             || m_notebook.sketches.size() < before.sketches.size()
                             || (before.data && !m_notebook.data);
    if (m_selection
        && (hasOtherAxes || hasLostLine
            || std::ranges::count(lines, m_selection->trace.watch, &PlottedWatch::watch) == 0))
        m_selection.reset();
    if (hasOtherAxes || lines.isEmpty() || (m_tool == Tool::MoveData && !m_notebook.data))
        m_tool = Tool::Measure;
    if (!m_notebook.experiment)
        m_experimentJob.reset();
    if (!haveSameData(m_notebook, before))
        m_overlay = m_notebook.data ? DataOverlay(*m_notebook.data) : DataOverlay();
    if (m_isNotebookSaved)
        m_document.setEnclosure(
            [notebook = m_notebook](Project project) { return withNotebook(std::move(project), notebook); });
    if (m_recorder)
        m_recorder->require(measuredWatches());
    Q_EMIT setupChanged();
    Q_EMIT changed();
}

QList<Watch> Lab::measuredWatches() const
{
    QList<Watch> measured = watches();
    measured.removeIf([](const Watch& watch) { return watch.quantity == Quantity::List; });
    if (m_notebook.against)
        measured.append(*m_notebook.against);
    return measured;
}

const Recording& Lab::recording() const
{
    return m_recorder ? m_recorder->recording() : m_nothingRecorded;
}

bool Lab::isCatchingUp() const
{
    return m_recorder && m_recorder->isCatchingUp();
}

bool Lab::isAtRest() const
{
    return frame() == history().last && frame() > 0 && !m_document.player().runtime().isRunning();
}

double Lab::valueNow(const Watch& watch, const Units& units) const
{
    const Dimension dimension = dimensionOf(watch.quantity);
    const bool isRate = dimension == Dimension::Velocity || dimension == Dimension::Acceleration
                        || watch.quantity == Quantity::KineticEnergy;
    if (!isAtRest() || !watchedTarget(watch, m_document.world()))
        return recording().valueAt(watch, frame(), units);
    const bool isTotal = watch.quantity == Quantity::TotalEnergy;
    return isRate
               ? 0
               : recording().valueAt(isTotal ? watch.with(Quantity::PotentialEnergy) : watch, frame(), units);
}

void Lab::runExperiment()
{
    if (!m_notebook.experiment)
        return;
    const auto show = [this](const Experiment& experiment) {
        changeWork([&](Notebook& notebook) { notebook.experiment = experiment; });
    };
    m_selection.reset();
    m_tool = Tool::Measure;
    m_experimentJob = std::make_unique<ExperimentJob>(
        ExperimentRunner(m_document.snapshot(), *m_notebook.experiment, m_notebook.energy));
    connect(m_experimentJob.get(), &ExperimentJob::progressed, this, show);
    connect(m_experimentJob.get(), &ExperimentJob::finished, this, [this] {
        m_experimentJob.release()->deleteLater();
        Q_EMIT changed();
    });
    show(m_experimentJob->experiment());
}

void Lab::stopExperiment()
{
    m_experimentJob.reset();
    Q_EMIT changed();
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

void Lab::setTool(Tool tool)
{
    m_tool = tool;
    m_selection.reset();
    Q_EMIT setupChanged();
    Q_EMIT changed();
}

} // namespace windfall
