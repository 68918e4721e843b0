#pragma once

#include "sprites/svg/css/css_text.h"

#include <QRectF>

namespace windfall::svg {

// What the lengths in a transform or a clip refer to.
struct Frame {
    QRectF box{0, 0, 1, 1};
    double fontSize = 16;

    std::optional<double> across(QStringView length) const;
    std::optional<double> down(QStringView length) const;
    // From "top", "25% 10px" or "right 4px bottom 2px".
    std::optional<QPointF> position(Pieces words) const;
};

// The rectangles of an element that CSS can name.
struct Boxes {
    QRectF fill{0, 0, 1, 1};
    QRectF stroke{0, 0, 1, 1};
    QRectF view{0, 0, 1, 1};

    std::optional<QRectF> named(QStringView name) const;
};

} // namespace windfall::svg
