#pragma once

#include "app/features/editor/layout/block_layout.h"

namespace windfall {

// From the block's top left corner. It is made when first needed, since most blocks are never seen.
const QPainterPath& outlineOf(const BlockLayout& block);

// A plain block of this shape that fills `rect`.
QPainterPath plainOutline(Shape shape, const QRectF& rect);
// Of a field, slot or reporter on a block.
QPainterPath outlineOf(const BlockPart& part);

} // namespace windfall
