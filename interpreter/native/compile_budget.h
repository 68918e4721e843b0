#pragma once

#include "interpreter/state/run_state.h"

// Keeps the making of machine code from holding up a frame. A routine that would take more than a frame's
// share stays bytecode, and one that does not fit into what is left waits for the next frame.

namespace windfall {

// In units of about one node.
constexpr int compileWorkInFrame = 12'000;

// Not counted far beyond a frame's share.
int workOfCompiling(const Program& program, const Routine& routine);
bool takeCompileWork(RunState& run, int work);

} // namespace windfall
