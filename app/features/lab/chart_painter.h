#pragma once

#include "app/features/lab/plot.h"

class QPainter;

namespace windfall {

// The lanes' grids and numbers, which seldom change.
void paintChartPaper(QPainter& painter, const Plot& plot);
bool haveSamePaper(const Plot& plot, const Plot& other);

void paintChartLines(QPainter& painter, const Plot& plot);

} // namespace windfall
