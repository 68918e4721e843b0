#pragma once

#include <QPointF>

#include <cmath>

namespace windfall {

// It does not overflow for a project's wild values.
inline double lengthOf(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

} // namespace windfall
