#pragma once

#include "app/features/lab/plot.h"

class QPainter;

namespace windfall {

// Draws a Plot's lanes with their grids, numbers and lines.
void paintChart(QPainter& painter, const Plot& plot);

} // namespace windfall
