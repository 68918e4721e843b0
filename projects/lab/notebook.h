#pragma once

#include "projects/lab/experiment.h"
#include "projects/lab/real_data.h"

#include <QMap>

namespace windfall {

struct PlottedWatch {
    // A suggested watch gives way to the next example's, and a clicked one to the next sprite clicked.
    enum class Source { Chosen, Suggested, Clicked };

    Watch watch;
    Source source = Source::Chosen;
    int colour = 0; // Below Notebook::mostWatches.
};

// What a plot has along its bottom.
enum class PlotPage {
    Time,
    Against, // Another quantity of the same frame.
    Lists,   // The items' numbers, or another list.
    Experiment,
};

// The line that a learner expects.
struct Sketch {
    PlotPage page = PlotPage::Time;
    Watch watch;
    std::optional<Watch> against;
    QMap<double, double> points; // In pixels and frames.

    bool isOnSameAxesAs(const Sketch& other) const
    {
        return page == other.page && watch == other.watch && against == other.against;
    }
    // Takes the place of what was drawn between the two.
    void drawLine(QPointF from, QPointF to);
};

// A run that is over, to hold others against.
struct PastRun {
    QString name;
    Recording recording;
    QList<Watch> watches; // Those that were plotted.
    bool isOfOtherProject = false;
    bool isMovedToStart = false; // Its positions are shifted to begin where the present run's do.
    int colour = 0;              // Below Notebook::mostRuns.
};

struct ReportWords {
    QString title;
    QString author;
    QString question;
    QString prediction;
    QString findings;

    bool operator==(const ReportWords&) const = default;
};

// All of the lab that is saved with a project. A plain value, and cheap enough to copy.
struct Notebook {
    static constexpr int mostWatches = 6;
    static constexpr int mostRuns = 6;

    // The set-up.
    QList<PlottedWatch> plotted;
    PlotPage page = PlotPage::Time;
    std::optional<Watch> against;
    std::optional<Watch> againstList;
    bool usesMetres = false;
    double pixelsPerMetre = 10; // Real data needs it also while the plot is in pixels.
    EnergyBasis energy;
    bool showsTrail = true;
    bool showsArrows = true;

    // The learner's work.
    QList<Sketch> sketches;
    QList<PastRun> runs;
    std::optional<RealData> data;
    std::optional<Experiment> experiment;
    ReportWords words;

    Units units() const { return {usesMetres ? std::optional(pixelsPerMetre) : std::nullopt, energy}; }
    bool holdsWork() const
    {
        return !sketches.isEmpty() || !runs.isEmpty() || data || experiment || words != ReportWords();
    }
    // The lines that a page has.
    QList<PlottedWatch> shownOn(PlotPage wanted) const;
    // None where time or the items' numbers are along the bottom.
    std::optional<Watch> bottomOf(PlotPage wanted) const;
    bool hasPage(PlotPage wanted) const;
    // Whether there is real data, and the line that it is held against.
    bool showsData() const;
    // Every watch that belongs to the present project.
    void forEachWatch(const std::function<void(Watch&)>& visit);
};

} // namespace windfall
