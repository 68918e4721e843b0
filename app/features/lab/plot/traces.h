#pragma once

#include "app/features/lab/lab.h"

#include <QColor>

// What a plot shows, before it has a size: its lines as points in the lab's units, and their names.

namespace windfall {

inline constexpr Stretch allFrames{1, std::numeric_limits<qint32>::max()};

// What is along a plot's bottom.
struct Bottom {
    QString name; // Empty for time.
    QString title;
    Dimension dimension = Dimension::Time;
    double factor = 1; // From pixels and frames.
};
Bottom bottomOf(const Lab& lab, PlotPage page);
// Of a watch's values, on that page.
Dimension dimensionOn(const Lab& lab, PlotPage page, const Watch& watch);

struct Trace {
    TraceId id;
    QString name;
    QColor colour;
    int dashes = 0; // Kept runs differ by more than their colours, for print.
    Curve curve;
    std::optional<QPointF> now; // Where the stage is.
};

// With every line that the page may have for this watch, from back to front. Against time, only `frames` are
// filled in. A line may have no points.
QList<Trace> tracesOf(const Lab& lab, PlotPage page, const Watch& watch, Stretch frames);
std::optional<Trace> traceOf(const Lab& lab, PlotPage page, const TraceId& id, Stretch frames);

// One for each watch, past run, sketch and so on, without points. A run is represented by its line for the
// watch that is selected, or else the first.
QList<Trace> legendOf(const Lab& lab, PlotPage page);

// The values of the present run or a past one, as they were measured.
Series runSeries(const Lab& lab, const TraceId& id, Stretch frames, const Units& units);

QColor lineColour(int index);

} // namespace windfall
