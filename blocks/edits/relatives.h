#pragma once

#include "blocks/catalogue.h"

namespace windfall {

// The blocks that this one can be switched to, such as `set` for `change`.
QList<const BlockSpec*> relativesOf(const Catalogue& catalogue, const Block& block);

// Turns a block into a relative, keeping its id, values and inner blocks. Whatever has no place in the
// relative is set free at `asidePosition`.
void switchBlock(const Catalogue& catalogue, Scripts& scripts, const BlockId& id, const BlockSpec& relative,
                 QPointF asidePosition);

// Sets free the blocks below one that has just become a cap.
void shedTailOfCap(const Catalogue& catalogue, Scripts& scripts, const BlockId& id, QPointF asidePosition);

} // namespace windfall
