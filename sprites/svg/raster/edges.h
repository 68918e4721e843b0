#pragma once

#include "sprites/svg/geometry/path.h"

// Chromium cuts curves into few lines and moves their ends up or down to a quarter of a pixel.
// Sprites touch wherever a pixel is not quite clear, so the same is done here, with the same cuts.

namespace windfall::svg {

constexpr double edgeGrid = 0.25;

// In 65,536ths of a pixel.
using Fixed = qint64;
constexpr Fixed fixedOne = 1 << 16;

// One sloping or upright side of a shape, in device pixels. Both ends lie on the grid.
struct Edge {
    double top = 0;
    double bottom = 0;
    Fixed topX = 0;
    Fixed slope = 0;     // Sideways for each pixel down.
    Fixed steepness = 0; // Down for each pixel sideways.
    int winding = 1;
    int curvesToCome = 0;     // Below it, on its side of a convex shape.
    bool startsCurve = true;  // A line counts as a curve with one edge.
    bool bendsGently = false; // Into the next edge of its curve.

    Fixed xAt(double y) const { return topX + (slope * Fixed((y - top) / edgeGrid) >> 2); }
};

Fixed toFixed(double x);

// Those that matter within `area`. Open contours are closed. Lines and curves are first cut where they leave
// `page`.
std::vector<Edge> edgesOf(const Path& outline, const QRectF& area, const QRectF& page, bool isConvex);

// Quadratics that stay within a quarter of a pixel of a piece of an ellipse.
std::vector<Curve> quadraticsOf(const Curve& ellipsePiece);

} // namespace windfall::svg
