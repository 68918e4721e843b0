#pragma once

#include "interpreter/compiler/program.h"

// What is known of an expression before it runs.

namespace windfall {

// The node with its type and the rest of what follows from its children, which the program already has.
Node withInferences(const Program& program, Node node);

// A list index that is the text "random" or "any" draws a number.
bool mayBeRandomIndex(const Program& program, NodeId index);

// Whether the statement has a short cut: see ir.h.
bool isQuick(const Program& program, const Statement& statement);

} // namespace windfall
