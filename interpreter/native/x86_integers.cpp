#include "interpreter/native/x86_integers.h"

#include "interpreter/native/counting_variables.h"

#include <utility>

namespace windfall {

std::optional<asmjit::Operand> X86Integers::leaf(NodeId id) const
{
    const Node& node = m_program.node(id);
    if (const Value* constant = m_program.constantOf(node)) {
        const std::optional<qint64> integer = exactInteger(constant->quickNumber());
        return integer && std::in_range<int>(*integer) ? std::optional<asmjit::Operand>(asmjit::imm(*integer))
                                                       : std::nullopt;
    }
    if (node.kind == Node::Kind::Length)
        return memberOf(node.place, MemoryLayout::listSize);
    const std::optional<size_t> home =
        node.kind == Node::Kind::Read ? m_bench.copies.integerOf(node.place, true) : std::nullopt;
    return home ? std::optional<asmjit::Operand>(reg::integers[*home]) : std::nullopt;
}

bool X86Integers::canCalculate(NodeId id, Products products) const
{
    using enum Node::Kind;
    const Node& node = m_program.node(id);
    if (node.kind != Add && node.kind != Subtract && (node.kind != Multiply || products == Products::Refused))
        return leaf(id).has_value();
    if (leaf(node.right))
        return canCalculate(node.left, products);
    return node.kind != Subtract && leaf(node.left) && canCalculate(node.right, products);
}

void X86Integers::calculateInto(const x86::Gp& target, NodeId id)
{
    // Each question checks every integer anew, and until then no counting can use up the bit that is to
    // spare.
    const Node& node = m_program.node(id);
    const std::optional<asmjit::Operand> step =
        node.kind == Node::Kind::Add ? leaf(node.right) : std::nullopt;
    if (step && step->isImm() && leaf(node.left) == std::optional<asmjit::Operand>(target))
        m_code.add(target, step->as<asmjit::Imm>());
    else
        m_code.mov(target, calculate(id));
}

x86::Gp X86Integers::calculate(NodeId id)
{
    using x86::rax;
    if (const std::optional<asmjit::Operand> found = leaf(id)) {
        if (found->isReg())
            return found->as<x86::Gp>();
        m_code.emit(x86::Inst::kIdMov, rax, *found);
        return rax;
    }
    const Node& node = m_program.node(id);
    const auto [tree, last] =
        leaf(node.right) ? std::pair(node.left, node.right) : std::pair(node.right, node.left);
    if (const x86::Gp first = calculate(tree); first != rax)
        m_code.mov(rax, first);
    const x86::Inst::Id sum = node.kind == Node::Kind::Add ? x86::Inst::kIdAdd : x86::Inst::kIdSub;
    m_code.emit(node.kind == Node::Kind::Multiply ? x86::Inst::kIdImul : sum, rax,
                leaf(last).value_or(asmjit::Operand()));
    if (node.kind == Node::Kind::Multiply)
        m_code.jo(m_bench.task.giveUp);
    m_bench.requireSmall(rax, m_bench.task.giveUp);
    return rax;
}

} // namespace windfall
