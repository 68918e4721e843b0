#pragma once

#include "app/features/lab/plot/traces.h"

#include <QImage>

namespace windfall {

// The numbers of the page in view. For runs, every frame of the present one and then of each past one.
QByteArray plotCsv(const Lab& lab);
// With a legend and what it shows in words, large enough to print.
QImage plotPicture(const Lab& lab, Stretch frames);
// The lanes alone, twice as fine as `size`.
QImage chartPicture(const Lab& lab, PlotPage page, Stretch frames, QSize size);
QImage swatchPicture(const Trace& line);

// These take the plot as it is now, and then ask where to save it.
void exportPlotCsv(QWidget* parent, const Lab& lab);
void exportPlotPicture(QWidget* parent, const Lab& lab, Stretch frames);

} // namespace windfall
