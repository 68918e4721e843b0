#pragma once

#include "app/features/editor/layout/block_layout.h"

namespace windfall {

// The words, icons and arguments on a block's first row, in reading order, sized but not yet placed.
QList<BlockPart> partsOf(Layouter& layouter, const Block& block);

BlockPart wordsPart(const BlockStyle& style, const QString& text);
BlockPart iconPart(const QString& name);

// A colour slot's value, which a project from Scratch 2 holds as a number.
QColor colourOfValue(const QString& value);

} // namespace windfall
