#pragma once

#include "app/features/lab/plot/plot.h"

class QKeyEvent;

// What the mouse and the keys do on a plot, with each of the lab's tools.

namespace windfall {

// One drag, from its press on. The plot keeps its axes until the drag is over.
class PlotDrag {
public:
    virtual ~PlotDrag() = default;
    virtual void moveTo(QPointF pos) = 0;
    virtual void release() {}
};

// The plot must have a lane.
std::unique_ptr<PlotDrag> beginPlotDrag(Lab& lab, const Plot& plot, QPointF pos);
Qt::CursorShape cursorOver(const Lab& lab, const Plot& plot, QPointF pos);
// Whether it was a key that the plot has a use for.
bool pressOnPlot(Lab& lab, const Plot& plot, const QKeyEvent& event);

} // namespace windfall
