#pragma once

#include "app/document/document.h"
#include "interpreter/measuring/csv.h"
#include "projects/lab/notebook.h"

namespace windfall {

class ExperimentJob;
class Recorder;

// One of the lines that a plot has for a watch.
struct TraceId {
    enum class Source { Present, Earlier, Kept, Data, Sketch, Experiment };

    Source source = Source::Present;
    Watch watch;
    qsizetype run = 0; // Among the kept ones.

    bool operator==(const TraceId&) const = default;
};

// A stretch along the plot's bottom, in pixels and frames, and the line that is fitted in it.
struct PlotSelection {
    double from = 0;
    double to = 0;
    TraceId trace;
    std::optional<FitModel> model; // None: the simplest that fits.
};

// What the lab's views share: the notebook, the measurements of the present run, and the run before. It has
// no widgets, so it outlives them when they are made anew. While it is closed it measures nothing. Its frames
// count from the green flag.
class Lab : public QObject {
    Q_OBJECT

public:
    // What a drag on the plot does.
    enum class Tool { Measure, Sketch, MoveData };
    using NotebookChange = std::function<void(Notebook&)>;

    explicit Lab(Document& document, QObject* parent = nullptr);
    ~Lab() override;

    Document& document() const { return m_document; }
    bool isOpen() const { return m_recorder != nullptr; }
    // Closing also ends a pause and slow motion, whose buttons go with the lab.
    void setOpen(bool open);

    const Notebook& notebook() const { return m_notebook; }
    Units units() const { return m_notebook.units(); }
    // Both are saved with the project, but only work makes it worth saving.
    void changeSetUp(const NotebookChange& change);
    void changeWork(const NotebookChange& change);

    // Its runs go by this name once another project is open.
    void setProjectName(const QString& name) { m_projectName = name; }
    const QString& projectName() const { return m_projectName; }
    // For a project that has just been opened and has no notebook: the runs that were kept in the last one.
    void bringRunsAlong();
    // For an example that has just been opened. It does not open the lab.
    void suggest(const QStringList& watchNames, std::optional<double> pixelsPerMetre = std::nullopt);
    // Opens the lab with just these watches, named as for findWatch().
    // Names that the project lacks are left out, and the first of them is reported.
    Result<> show(const QStringList& watchNames);
    // Opens it at this frame, with these watches beside those that the user has chosen.
    void pointOut(const QList<Watch>& watches, qint64 frame);

    QList<Watch> watches() const;
    // The oldest watch makes room if need be.
    void addWatch(const Watch& watch);
    void removeWatch(const Watch& watch);
    // What a click on a sprite's tile, on the stage or on a monitor does. Nothing, while the lab is closed.
    void plotSprite(const SpriteId& id);
    void plotTarget(TargetId id);
    void plotMonitor(const Monitor& monitor);

    const Recording& recording() const;
    // Whether frames from before the lab was opened are still being measured.
    bool isCatchingUp() const;
    // At the frame that the stage shows. No frames pass once all scripts have ended, but all is at rest then.
    double valueNow(const Watch& watch, const Units& units = {}) const;
    bool isAtRest() const;

    // The last run that ended, unless it was kept.
    const std::optional<PastRun>& earlierRun() const { return m_earlier; }
    void forgetEarlierRun();
    bool canKeepRun() const { return m_notebook.runs.size() < Notebook::mostRuns; }
    void keepEarlierRun();
    void keepPresentRun();

    const DataOverlay& dataOverlay() const { return m_overlay; }
    // That of the notebook, from its first run on.
    void runExperiment();
    void stopExperiment();
    bool isExperimenting() const { return m_experimentJob != nullptr; }

    // The frames that can be gone back to, and the last finished one that the stage shows.
    Stretch history() const;
    qint64 frame() const;
    void seek(qint64 frame);

    const std::optional<PlotSelection>& selection() const { return m_selection; }
    void select(const std::optional<PlotSelection>& selection);
    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    // Of the tables that it exports.
    CsvStyle csvStyle() const { return m_csvStyle; }
    void setCsvStyle(CsvStyle style) { m_csvStyle = style; }

Q_SIGNALS:
    void openChanged(bool isOpen);
    // After show(), also if it was open already.
    void shown();
    // The notebook, the tool or the earlier run. changed() follows.
    void setupChanged();
    // Anything that a view shows.
    void changed();
    // A script has been started, and will not run until the pause ends.
    void scriptWaits();

private:
    void plotMotion(const Watch& y);
    bool isButton(const Target& target) const;
    void answerPausedPress(const InputEvent& event);
    PastRun pastRunOf(const Recording& recording) const;
    void keep(PastRun run);
    void endRun(const Recording& recording);
    QList<Watch> measuredWatches() const;
    void finishChange(const Notebook& before);
    void openProject();
    void followEdit();
    void followRun();

    Document& m_document;
    std::unique_ptr<Recorder> m_recorder;
    Recording m_nothingRecorded;
    Notebook m_notebook;
    bool m_isNotebookSaved = false; // It goes into the project's file.
    bool m_hasUnreadNotebook = false;
    bool m_isScaleSuggested = false;
    DataOverlay m_overlay;
    std::unique_ptr<ExperimentJob> m_experimentJob;

    QString m_projectName;
    std::optional<PastRun> m_earlier;
    QList<PastRun> m_runsLeftBehind;
    int m_runNumber = 1; // Of the present one.
    bool m_isPresentRunKept = false;

    std::optional<PlotSelection> m_selection;
    Tool m_tool = Tool::Measure;
    CsvStyle m_csvStyle = CsvStyle::DecimalPoint;
};

} // namespace windfall
