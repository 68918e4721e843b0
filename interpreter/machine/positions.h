#pragma once

#include "interpreter/state/thread.h"

// Moving a resting thread without running it.

namespace windfall {

// Whether the thread is at a reporter that sleeps, with its block still to be run.
bool restsAmidInputs(const Thread& thread, const Program& program);

// Moves a thread that slept at a block to what comes next, as Scratch does it. That differs from running
// on in two ways that scripts can notice: a loop that ends here does not yield, and a custom block that
// goes on at its top level does so with screen refresh unless its caller runs without.
void moveOnAfterSleep(Thread& thread, const Program& program);

// Finds the thread's block, its callers, arguments and loop counters again in a recompiled program.
// Returns false if one of the blocks is gone.
bool relocate(Thread& thread, const Program& from, const Program& to);

// The routine with this top block.
std::optional<int> findRoutine(const Program& program, const BlockId& topBlock);

} // namespace windfall
