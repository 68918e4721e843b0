#pragma once

namespace windfall {

// Which short cuts a run takes. All give the same results, bit for bit.
enum class Engine {
    Statements, // None. This is the definition, against which the others are tested.
    Bytecode,
    Native,       // Also machine code for routines that run hot, where the build and the system have it.
    NativeAtOnce, // The same from their first round.
};

// Native, unless WINDFALL_MACHINE_CODE is `off` or `always`.
Engine defaultEngine();

} // namespace windfall
