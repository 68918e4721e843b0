#pragma once

#include "blocks/language/block_language.h"

namespace windfall {

// Puts scripts in a column from (0, 0), with comments to their right, so that nothing overlaps.
// Sizes are generous estimates, since only the editor knows its fonts.
void tidyPositions(Scripts& scripts, QList<Comment>& comments, const Catalogue& catalogue,
                   const BlockLanguage& language = BlockLanguage::english());

// Moves scripts and all comments, those on blocks included.
void movePositions(Scripts& scripts, QList<Comment>& comments, QPointF offset);

} // namespace windfall
