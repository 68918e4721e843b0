#pragma once

#include "interpreter/compiler/compiler.h"
#include "interpreter/runtime.h"
#include "interpreter/state/run_state.h"

// Keeping a run's programs and threads in step with its project.

namespace windfall {

CompileContext compileContext(const RunState& run, int sprite);

// Compiles a sprite's scripts anew. Its threads go on at the same blocks, or end if theirs are gone.
void recompile(RunState& run, int sprite);

// Recompiles only the sprites that the edit touched.
void applyEditToRun(RunState& run, const Outputs& outputs, const Project& before, const Project& after);

// Starts or stops a clicked stack, compiling it first if it is from the palette.
void toggleStack(RunState& run, const Outputs& outputs, const StackClick& click);

// Whether the same state and input lead to the same frames in both: their blocks, costumes, sounds and
// sprites' names are the same.
bool runAlike(const Project& a, const Project& b);

} // namespace windfall
