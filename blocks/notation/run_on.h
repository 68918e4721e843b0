#pragma once

#include "blocks/notation/custom_blocks.h"

namespace windfall::notation {

// Splits a script that has lost its line breaks, by its brackets and the labels of blocks.
// Gives nothing unless most of it turns out to be blocks. The time is linear in the length.
QList<QStringView> splitRunOnLine(QStringView line, const Phrasebook& phrasebook,
                                  const CustomBlocks& customBlocks);

} // namespace windfall::notation
