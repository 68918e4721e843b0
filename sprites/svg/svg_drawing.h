#pragma once

#include "blocks/result.h"

#include <QRectF>

#include <memory>

class QPainter;

namespace windfall {

// An SVG costume, read as Scratch reads it. It never opens another file, whatever the SVG names.
class SvgDrawing {
public:
    static Result<std::unique_ptr<SvgDrawing>> read(const QByteArray& bytes);
    virtual ~SvgDrawing() = default;

    // The costume's rectangle in the SVG's coordinates, where one unit is one stage pixel. May be empty.
    virtual QRectF viewBox() const = 0;
    // Paints the view box into the rectangle from (0, 0) to its size, under the painter's transform.
    virtual void paint(QPainter& painter) const = 0;
};

} // namespace windfall
