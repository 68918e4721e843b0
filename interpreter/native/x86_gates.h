#pragma once

#include "interpreter/native/x86_layout.h"

namespace windfall {

// The ways between C++ and machine code. Each routine's code begins with its own. On every system a function
// gets its arguments from rdi, rsi and rdx, or else from xmm0 and xmm1.
struct Gates {
    // The first gate. It returns the statement at which the machine goes on.
    using Enter = int (*)(Core* core, Machine* machine, const void* landing);
    static constexpr int enterOffset = 16; // Sanitizers read what stands in front of a function.
    // A routine returns the number of its Return in eax, or that of its StopScript with this bit.
    static constexpr int stopBit = 1 << 30;
    // Marks a statement at which a variable was no integer after all.
    static constexpr int wrongGuessBit = 1 << 29;

    // To jump to, with the next statement in eax. The open calls are in Core too, so it just drops the stack.
    asmjit::Label leave;
    // To call. Has the machine perform statement eax, and gives the next in eax. No copy survives it.
    asmjit::Label perform;
    // To call. Calls the function at rax, which must not look at Core. No copy survives it.
    asmjit::Label callFunction;
    // The same for one that is handed the Machine, and may use its places.
    asmjit::Label evaluate;
};

Gates emitGates(x86::Assembler& code);

} // namespace windfall
