#pragma once

#include "app/features/lab/lab.h"

// Where real data lies on the plot and on the stage. Without any, all is empty or NaN.

namespace windfall {

// Those in which real data is measured, whichever the plot shows.
Units metricUnitsOf(const Lab& lab);
// In seconds and metres.
QPointF dataShift(const Lab& lab);
// The frame at which it ends.
qint64 lastFrameOfData(const Lab& lab);

// These are in the lab's units. The first has a few points more on either side, by which a break can be told.
Curve dataOverTime(const Lab& lab, Stretch frames);
// For a plot of the sprite's y against its x.
Curve dataPath(const Lab& lab);
// How far it is from the present run or a past one.
double gapToData(const Lab& lab, TraceId run);

// Where the real thing is in each of these frames.
Points ghostPositions(const Lab& lab, Stretch frames);

} // namespace windfall
