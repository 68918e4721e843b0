#pragma once

#include "app/features/lab/lab.h"

#include <QImage>

namespace windfall {

// Every recorded frame of every plotted watch.
QByteArray plotCsv(const Lab& lab);
// These frames with a legend and the selection's slope, large enough to print.
QImage plotPicture(const Lab& lab, Stretch frames);

// These take the plot as it is now, and then ask where to save it.
void exportPlotCsv(QWidget* parent, const Lab& lab);
void exportPlotPicture(QWidget* parent, const Lab& lab, Stretch frames);

} // namespace windfall
