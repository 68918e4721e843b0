#pragma once

#include <QList>
#include <QPointF>
#include <QSizeF>

namespace windfall {

class Effects;
class SolidMask;

// The convex hull of a picture's solid pixels, in stage pixels from its top left corner.
// Touching the edge, bouncing and speech bubbles go by it. Empty if nothing is solid.
using ConvexHull = QList<QPointF>;

ConvexHull traceConvexHull(const SolidMask& mask, QSizeF pictureSize, const Effects& effects);

} // namespace windfall
