#pragma once

#include "interpreter/compiler/program.h"

namespace windfall {

// Gives a program the instructions for its statements.
void writeBytecode(Program& program);

} // namespace windfall
