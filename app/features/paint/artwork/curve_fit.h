#pragma once

#include "sprites/svg/geometry/path.h"

#include <QPolygonF>

// Turning many points into a few curves that pass within `tolerance` of them, so that the result is smooth
// and can be reshaped. The method is Schneider's: least squares, split where the fit is worst.

namespace windfall::paint {

// The path of a hand, in which only a sudden turn is a corner. `points` is not empty.
svg::Contour fitStroke(const QPolygonF& points, double tolerance);
// A closed polygon whose sides are straight lines or small pieces of curves.
svg::Contour fitPolygon(const QPolygonF& polygon, double tolerance);

} // namespace windfall::paint
