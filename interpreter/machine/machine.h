#pragma once

#include "interpreter/runtime.h"
#include "interpreter/state/run_state.h"

namespace windfall {

// Runs the turn's thread until it yields, sleeps or ends, and returns true. Returns false if it stopped
// for a break or a step instead; the same turn can then be run on.
bool runTurn(RunState& run, const Outputs& outputs, Pacer& pacer, Turn& turn);

// Runs code that leaves a value in the register after its arguments, and returns that value.
Value evaluateCode(RunState& run, TargetId target, const Program& program, int address,
                   std::vector<Value> arguments = {});

} // namespace windfall
