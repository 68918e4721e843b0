#pragma once

#include "blocks/notation/custom_blocks.h"

namespace windfall::notation {

// The fewest languages that explain these lines, the likeliest first. Reading in all of them at once would
// take an English script's variable "Richtung" for the German block, and its sprite "Rand" for the edge.
Phrasebook languagesOf(const QList<const Piece*>& lines, const Phrasebook& everyLanguage,
                       const CustomBlocks& customBlocks);

} // namespace windfall::notation
