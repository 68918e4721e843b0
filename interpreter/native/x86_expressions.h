#pragma once

#include "interpreter/native/x86_integers.h"

namespace windfall {

// Emits quick trees. `depth` is how many of reg::held() are in use already, and must be left alone.
// Whatever cannot pass a NaN on jumps to the task's giveUp.
class X86Expressions {
public:
    // A plain value. Its code is in edx unless it is known.
    struct PlainValue {
        x86::Xmm number;
        std::optional<Value::Code> code;
    };

    enum class Counted { GivesUp, IsAllowed };

    X86Expressions(X86Bench& bench, const Program& program)
        : m_bench(bench), m_code(bench.code), m_program(program), m_integers(bench, program)
    {
    }

    // In a register that must only be read.
    x86::Xmm number(NodeId id, int depth);
    // `target` must hold no copy that the tree reads.
    void calculate(const x86::Xmm& target, NodeId id, int depth);
    // The same for a tree whose left side is in `target` already.
    void applyTo(const x86::Xmm& target, const Node& node, int depth);
    // Its number is in `target`, or else where it has a copy. It may be a NaN that was worked out.
    PlainValue value(const x86::Xmm& target, NodeId id, int depth, Counted counted = Counted::GivesUp);
    // The place from 0 that an index means, maybe in rax, and the check that the list has it.
    x86::Gp placeOf(NodeId index, int depth);
    void requireIn(Operand list, const x86::Gp& place);
    void giveUpOnNaN(const x86::Xmm& number);

    // A register, or memory that is there only until rax or rcx is next used.
    asmjit::Operand source(NodeId id, int depth);
    // Whether its right side is to be worked out before its left.
    bool goesFirst(const Node& node) const;

private:
    bool isAtHand(NodeId id) const;
    void calculateFromOne(const x86::Xmm& target, const Node& node, int depth);
    void apply(const Node& node, const x86::Xmm& left, const asmjit::Operand& right, int depth);

    void modulo(const x86::Xmm& dividend, const Value* divisor, int depth);
    void round(const x86::Xmm& number);
    void callFunction(const asmjit::Imm& function, const x86::Xmm& number, int depth);

    X86Bench& m_bench;
    x86::Assembler& m_code;
    const Program& m_program;
    X86Integers m_integers;
};

} // namespace windfall
