#pragma once

#include "app/features/lab/plot/plot.h"

class QPainter;

// What is drawn on top of a plot's chart.

namespace windfall {

// Variables' names are among them, which a chart would take for markup.
void paintPlotTitles(QPainter& painter, const Plot& plot);
// Where the stage's edge held a sprite.
void paintHeldStretches(QPainter& painter, const Plot& plot);
// The selected stretch, with the fit over its one smooth piece and the breaks at that piece's ends.
void paintPlotSelection(QPainter& painter, const Plot& plot, const Lab& lab);
void paintPlotCursor(QPainter& painter, const Plot& plot, qint64 frame);

} // namespace windfall
