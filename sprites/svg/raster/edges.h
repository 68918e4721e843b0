#pragma once

#include "sprites/svg/geometry/path.h"

// Chromium cuts curves into few lines and moves their ends up or down to a quarter of a pixel.
// Sprites touch wherever a pixel is not quite clear, so the same is done here, with the same cuts.

namespace windfall::svg {

constexpr double edgeGrid = 0.25;

// One sloping or upright side of a shape, in device pixels. Both ends lie on the grid.
struct Edge {
    double top = 0;
    double bottom = 0;
    double topX = 0;
    double slope = 0; // Sideways for each pixel down.
    int winding = 1;

    double xAt(double y) const { return topX + slope * (y - top); }
};

// Those that matter within `area`. Open contours are closed. Curves are first cut where they leave `page`.
std::vector<Edge> edgesOf(const Path& outline, const QRectF& area, const QRectF& page);

// Quadratics that stay within a quarter of a pixel of a piece of an ellipse.
std::vector<Curve> quadraticsOf(const Curve& ellipsePiece);

} // namespace windfall::svg
