#pragma once

#include "sprites/model/project.h"

#include <QRectF>

namespace windfall {

constexpr QSizeF usualListMonitorSize(100, 200);

// The first place, going down and then across, where a monitor covers none of `taken`. On a full stage
// it is one that at least hides no other's corner.
QPointF freeMonitorPlace(QSizeF size, const QList<QRectF>& taken);

} // namespace windfall
