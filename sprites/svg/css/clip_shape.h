#pragma once

#include "sprites/svg/css/css_position.h"
#include "sprites/svg/geometry/path.h"

namespace windfall::svg {

struct ClipShape {
    Path outline;
    Qt::FillRule rule = Qt::WindingFill;
};

// A `clip-path` that is inset(), rect(), xywh(), circle(), ellipse(), polygon() or path(), or names a box.
std::optional<ClipShape> parseClipShape(QStringView value, const Boxes& boxes = {}, double fontSize = 16);

} // namespace windfall::svg
