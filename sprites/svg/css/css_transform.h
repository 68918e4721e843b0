#pragma once

#include "sprites/svg/css/css_position.h"
#include "sprites/svg/markup.h"

#include <QTransform>

namespace windfall::svg {

// The value of `transform`, `translate`, `rotate` or `scale`. A turn in depth is seen without perspective.
std::optional<QTransform> parseCssTransform(QStringView property, QStringView value, const Frame& frame = {});
// The value of `transform-origin`, which takes bare numbers since it may be an attribute.
std::optional<QPointF> parseTransformOrigin(QStringView value, const Frame& frame = {});

// All that moves an element which has been through applyStyleSheets().
QTransform transformOf(const Element& element, const Boxes& boxes, double fontSize);

} // namespace windfall::svg
