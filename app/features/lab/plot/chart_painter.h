#pragma once

#include "app/features/lab/plot/plot.h"

class QPainter;

namespace windfall {

// The lanes' grids and numbers, which seldom change.
void paintChartPaper(QPainter& painter, const Plot& plot);
bool haveSamePaper(const Plot& plot, const Plot& other);

void paintChartLines(QPainter& painter, const Plot& plot);
// A sample of the line, for a legend.
void paintSwatch(QPainter& painter, const Trace& trace, const QRectF& area);

} // namespace windfall
