#pragma once

#include "app/features/editor/layout/block_layout.h"

namespace windfall {

// Places a block's parts in as many lines as they need to stay within `widest`, and returns the block's size.
// A word or a menu that is too wide for a line of its own ends in "…".
QSizeF arrangeInLines(QList<BlockPart>& parts, Shape shape, double widest, const BlockStyle& style);

} // namespace windfall
