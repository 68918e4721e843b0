#pragma once

namespace windfall {

class Machine;
struct Program;

// Goes on from this statement in machine code for as long as there is any, and returns the statement that
// is next then. The thread must be running without screen refresh. `stepsTaken` is how many the bytecode has
// taken since it last came here, from which routines are found to be hot.
int runNativeCode(Machine& machine, int statement, int stepsTaken);

// How many of its routines have machine code now.
int nativeRoutineCount(const Program& program);

} // namespace windfall
