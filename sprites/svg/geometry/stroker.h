#pragma once

#include "sprites/svg/geometry/path.h"

namespace windfall::svg {

struct StrokeStyle {
    double width = 1;
    Qt::PenCapStyle cap = Qt::FlatCap;
    Qt::PenJoinStyle join = Qt::MiterJoin;
    double miterLimit = 4;
    QList<double> dashes; // Lengths of dashes and gaps in turn. Empty: an unbroken line.
    double dashOffset = 0;

    // How far the stroke can stick out from the outline.
    double reach() const;
};

constexpr size_t mostDashes = 50'000;

// The pen's dashes along an outline, as open contours. None if the pattern is faulty or they are too many.
std::optional<Path> dashed(const Path& outline, const StrokeStyle& pen);

// The area that a pen covers, to be filled by the non-zero rule. It leaves dashes to dashed().
// Sides are quadratics within `tolerance`, placed as Chromium places them, so that edge pixels agree.
Path stroked(const Path& outline, const StrokeStyle& pen, double tolerance);

} // namespace windfall::svg
