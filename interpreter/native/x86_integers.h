#pragma once

#include "interpreter/native/x86_bench.h"

namespace windfall {

// Emits sums and products of exact integers. One that grows too large gives up its statement.
class X86Integers {
public:
    X86Integers(X86Bench& bench, const Program& program)
        : m_bench(bench), m_code(bench.code), m_program(program)
    {
    }

    // A product may be -0 as a double, which only an index or a comparison can ignore.
    enum class Products { Allowed, Refused };
    // Whether all its inputs are at hand as integers, and one register is enough.
    bool canCalculate(NodeId id, Products products = Products::Allowed) const;
    // In rax, or in a register that must only be read.
    x86::Gp calculate(NodeId id);
    void calculateInto(const x86::Gp& target, NodeId id);
    // A register, a constant or a list's length, if the tree is no more than that.
    std::optional<asmjit::Operand> leaf(NodeId id) const;

private:
    X86Bench& m_bench;
    x86::Assembler& m_code;
    const Program& m_program;
};

} // namespace windfall
