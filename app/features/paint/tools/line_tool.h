#pragma once

#include "app/features/paint/tools/drawing_tools.h"

namespace windfall::paint {

// In a vector drawing a line catches at the ends of others. It becomes part of one that it starts from and
// looks like, and closes that into a shape if it reaches the other end.
class LineTool final : public ShapeTool {
public:
    using ShapeTool::ShapeTool;

private:
    Mark markBetween(QPointF start, const Pointer& pointer) const override;
    QString measureOf(QSizeF size) const override;
    void putOn(Artwork& artwork, const Mark& mark) const override;
};

} // namespace windfall::paint
