#pragma once

#include "sprites/svg/css/css_filter.h"
#include "sprites/svg/raster/layer.h"

#include <QTransform>

namespace windfall::svg {

// `transform` takes the filter's lengths to the layer's pixels. All outside the layer counts as clear.
void applyFilter(Layer& layer, const Filter& filter, const QTransform& transform);

} // namespace windfall::svg
