#pragma once

#include "interpreter/native/x86_expressions.h"

namespace windfall {

// Emits the condition of a quick Branch. Numbers take the straight way, and words one that is put aside.
class X86Tests {
public:
    X86Tests(X86Bench& bench, const Program& program)
        : m_bench(bench), m_code(bench.code), m_program(program), m_expressions(bench, program),
          m_integers(bench, program)
    {
    }

    // Sets the flags, and returns the condition that means true.
    x86::CondCode test(NodeId id);

private:
    x86::CondCode testTruth(NodeId id);
    void compareNumbers(const Node& node, const asmjit::Label& ifUnordered);
    void compareKeys(const Node& node);
    void loadKey(NodeId id);

    X86Bench& m_bench;
    x86::Assembler& m_code;
    const Program& m_program;
    X86Expressions m_expressions;
    X86Integers m_integers;
};

} // namespace windfall
