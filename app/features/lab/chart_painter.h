#pragma once

#include "app/features/lab/plot.h"

class QGraphicsScene;
class QPainter;

namespace windfall {

// Draws a Plot's axes, grid and lines with Qt Charts, which no other file uses. It keeps a chart for each
// lane between calls, since laying out an axis costs more than drawing the lines.
class ChartPainter {
public:
    ChartPainter();
    ~ChartPainter();
    Q_DISABLE_COPY_MOVE(ChartPainter)

    void paint(QPainter& painter, const Plot& plot);

private:
    class LaneChart;

    std::unique_ptr<QGraphicsScene> m_scene;
    std::vector<std::unique_ptr<LaneChart>> m_charts;
};

} // namespace windfall
