#pragma once

#include "interpreter/runtime.h"

namespace windfall {

// Does to the run what Scratch does when this comes in from the user.
void applyEvent(RunState& run, const Outputs& outputs, const InputEvent& event);

} // namespace windfall
