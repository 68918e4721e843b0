#pragma once

#include "app/features/lab/axis.h"
#include "app/features/lab/lab.h"

#include <QColor>

namespace windfall {

struct PlotLine {
    Watch watch;
    QColor colour;
    Series series;
    Series earlier;
};

// Lines that can share an axis.
struct Lane {
    QString title;
    QList<PlotLine> lines;
    Axis axis;
    QRectF area;
    bool holdsTitle = false; // There is no room for it above.

    double yOf(double value) const;
};

// What to draw and where: lanes above one another, over one axis of time. Plain data, for the window and for
// an exported picture alike.
struct Plot {
    QSizeF size;
    Stretch frames;
    Units units;
    Axis time; // In `units`.
    QString timeTitle;
    QList<Lane> lanes;
    QRectF area; // Around all the lanes.

    double xOf(double frame) const;
    qint64 frameAt(double x) const;
    // Null if there are no lines.
    const PlotLine* lineNearest(QPointF pos) const;
};

Plot layOutPlot(const Lab& lab, Stretch frames, QSizeF size);

} // namespace windfall
