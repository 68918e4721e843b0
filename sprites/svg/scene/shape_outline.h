#pragma once

#include "sprites/svg/scene/style.h"

namespace windfall::svg {

// Of a path, rect, circle, ellipse, line, polyline or polygon, before its transform. Otherwise empty.
// The style gives percentages and ems their size.
Path outlineOf(const Element& element, const Style& style = {});

} // namespace windfall::svg
