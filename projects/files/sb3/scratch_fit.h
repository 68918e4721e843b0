#pragma once

#include "blocks/script.h"

#include <QHash>

// Scratch's editor stops at the first block that it cannot make or connect, and hides that script and all
// later ones. Pasted text and files that were edited by hand can hold such blocks. These functions give
// blocks that the editor takes and that do the same; what did nothing becomes a comment. Blocks that
// Windfall does not have stay where they are, since their shape is unknown and another editor may have them.
//
// Each looks only one level deep, so that its caller can walk a script without recursion. The blocks and
// comments that they make have no ids, and such a comment on a block has no position.

namespace windfall::sb3 {

// The script's own stack. If that leaves it empty, what it said is added to `freeComments`.
Stack fitScript(const Script& script, QList<Comment>& freeComments);

// Of each custom block that is defined, by its code.
using DefinedParameters = QHash<QString, QList<Parameter>>;
DefinedParameters definedParametersOf(const Scripts& scripts);

// The block, with the stacks in its mouths and what stands in its slots.
Block fitBlock(Block block, const DefinedParameters& defined);

} // namespace windfall::sb3
