#pragma once

#include "interpreter/native/x86_bench.h"

namespace windfall {

struct X86Entries {
    asmjit::Label start;
    // For each statement, code that makes its copies and goes on there. Invalid where none was needed.
    std::vector<asmjit::Label> landings;
};

// Emits a routine's statements. See X86Routine::compile() for the last two.
X86Entries emitStatements(X86Bench& bench, const Program& program, int routine, const void* const* starts,
                          const Places* now);

} // namespace windfall
