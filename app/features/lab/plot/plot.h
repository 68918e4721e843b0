#pragma once

#include "app/features/lab/plot/axis.h"
#include "app/features/lab/plot/traces.h"

namespace windfall {

// Lines that can share an axis.
struct Lane {
    QString title;
    QList<Watch> watches;
    Dimension dimension = Dimension::Unknown;
    QList<Trace> traces; // From back to front.
    Axis axis;
    QRectF area;
    bool holdsTitle = false; // There is no room for it above.

    double yOf(double value) const;
    double valueAt(double y) const;
};

// What to draw and where: lanes above one another, over one axis. Plain data, for the window and for an
// exported picture alike. Its values are in the lab's units.
struct Plot {
    QSizeF size;
    PlotPage page = PlotPage::Time;
    Stretch frames; // Those in view, against time.
    Bottom bottom;
    Axis across;
    QList<Lane> lanes;
    QRectF area; // Around all the lanes.

    double xOf(double value) const;
    double valueAt(double x) const;
    double xOfFrame(qint64 frame) const { return xOf(double(frame) * bottom.factor); }
    QPointF placeOf(QPointF point, const Lane& lane) const { return {xOf(point.x()), lane.yOf(point.y())}; }
    // There must be one.
    const Lane& laneNearest(double y) const;
    TraceId traceNearest(QPointF pos) const;
};

Plot layOutPlot(const Lab& lab, PlotPage page, Stretch frames, QSizeF size);

} // namespace windfall
