#pragma once

// The whole desktop program. On Windows it is a library, so that two small programs can share it.

namespace windfall {

// Runs a command, or the editor if there is none. Gives the exit status.
int runProgram(int argc, char** argv);

// For a start from an icon, where nobody would see a command's answer: whatever is named goes to the editor.
int runProgramWithoutConsole(int argc, char** argv);

} // namespace windfall
