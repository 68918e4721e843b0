#pragma once

#include "interpreter/native/chains.h"
#include "interpreter/native/register_plan.h"
#include "interpreter/native/x86_expressions.h"

namespace windfall {

// Emits the quick statements that write a variable or a list. Each makes all its checks before it writes.
class X86Writes {
public:
    X86Writes(X86Bench& bench, const Program& program, const RegisterPlan& plan, const Chains& chains)
        : m_bench(bench), m_code(bench.code), m_program(program), m_plan(plan), m_chains(chains),
          m_expressions(bench, program), m_integers(bench, program)
    {
    }

    void emitSet(const Statement& statement);
    void emitSetCounter(const Statement& statement);
    // `next` leads to the following statement, for code that has lost its copies.
    void emitReplace(const Statement& statement, const asmjit::Label& next);
    void emitAdd(const Statement& statement, const asmjit::Label& next);
    void emitDelete(const Statement& statement);

private:
    using PlainValue = X86Expressions::PlainValue;

    void writeNumber(x86::Mem where, NodeId id, const x86::Xmm& number);
    void writeCode(const x86::Mem& where, const PlainValue& value, const x86::Gp& partOfRdx);
    PlainValue checkedValue(NodeId id, int depth);
    bool reads(NodeId id, const std::optional<Operand>& variable) const;
    PlainValue valueAt(size_t home, NodeId id);
    void copyTag(const Statement& statement);
    void writeTag(Operand variable, const PlainValue& value, bool isLikelySame);
    void requireQuickRoom(Operand list, const x86::Gp& place, const asmjit::Label& otherwise);
    void countAction();
    void writeItem(const Statement& statement, const x86::Gp& place, const PlainValue& value,
                   const asmjit::Label& next);
    void callPutItem(const Statement& statement, const x86::Gp& place, const PlainValue& value);

    X86Bench& m_bench;
    x86::Assembler& m_code;
    const Program& m_program;
    const RegisterPlan& m_plan;
    const Chains& m_chains;
    X86Expressions m_expressions;
    X86Integers m_integers;
};

} // namespace windfall
