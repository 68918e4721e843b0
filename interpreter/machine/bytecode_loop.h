#pragma once

namespace windfall {

class Machine;

// Runs instructions from this statement on, until the machine leaves its turn.
void runBytecode(Machine& machine, int first);

} // namespace windfall
