#include "interpreter/native/x86_tests.h"

#include <bit>

namespace windfall {

using x86::edx, x86::rax, x86::rcx, x86::rdx;

x86::CondCode X86Tests::test(NodeId id)
{
    using enum Node::Kind;
    using enum x86::CondCode;
    const Node& node = m_program.node(id);
    if (node.kind != Less && node.kind != Below && node.kind != Greater && node.kind != Equal)
        return testTruth(id);
    if (const std::optional<asmjit::Operand> right = m_integers.leaf(node.right);
        right && m_integers.canCalculate(node.left)) {
        m_code.emit(x86::Inst::kIdCmp, m_integers.calculate(node.left), *right);
        return node.kind == Equal ? kE : node.kind == Greater ? kG : kL;
    }
    if (node.kind != Equal) {
        compareNumbers(node, m_bench.task.giveUp);
        return (node.kind == Greater) != m_expressions.goesFirst(node) ? kA : kB;
    }
    if (!node.isQuick) { // One side is a word.
        compareKeys(node);
        return kE;
    }
    const asmjit::Label words = m_code.newLabel();
    const asmjit::Label done = m_code.newLabel();
    compareNumbers(node, words);
    m_code.bind(done);
    m_bench.putAside([=, this, copies = m_bench.copies, task = m_bench.task] {
        m_code.bind(words);
        m_bench.copies = copies;
        m_bench.task = task;
        m_bench.task.mayCopyPlaces = false; // The copies must be the same on both ways.
        compareKeys(node);
        m_code.jmp(done);
    });
    return kE;
}

x86::CondCode X86Tests::testTruth(NodeId id)
{
    const X86Expressions::PlainValue value = m_expressions.value(reg::held(0), id, 1);
    m_code.ucomisd(value.number, m_bench.constant(0));
    if (value.code) {
        m_code.jp(m_bench.task.giveUp);
        return x86::CondCode::kNE;
    }
    const asmjit::Label word = m_code.newLabel();
    const asmjit::Label done = m_code.newLabel();
    m_code.jp(word);
    m_code.bind(done);
    m_bench.putAside([=, this] { // As Value::truthOfPlain() does it.
        m_code.bind(word);
        m_code.cmp(edx, Value::Code::TrueText);
        m_code.setae(x86::al);
        m_code.test(x86::al, x86::al);
        m_code.jmp(done);
    });
    return x86::CondCode::kNE;
}

void X86Tests::compareNumbers(const Node& node, const asmjit::Label& ifUnordered)
{
    const bool swaps = m_expressions.goesFirst(node);
    const x86::Xmm first = m_expressions.number(swaps ? node.right : node.left, 0);
    m_code.emit(x86::Inst::kIdUcomisd, first, m_expressions.source(swaps ? node.left : node.right, 1));
    m_code.jp(ifUnordered);
}

// As Value::equalByKeys() does it, where a key is exact.
void X86Tests::compareKeys(const Node& node)
{
    const auto keyOf = [](const Value& value) { return Value::keyOf(value.quickNumber(), value.code()); };
    if (const Value* word = m_program.constantOf(m_program.node(node.right));
        word && Value::isOfWord(word->quickNumber()) && wordKey::isExact(keyOf(*word))) {
        loadKey(node.left);
        m_code.cmp(rax, m_bench.constant(word->quickNumber()));
        return;
    }
    loadKey(node.left);
    m_code.movq(reg::held(0), rax);
    loadKey(node.right);
    m_code.movq(rdx, reg::held(0));
    const asmjit::Label isKnown = m_code.newLabel();
    for (const x86::Gp& key : {x86::Gp(rax), x86::Gp(rdx)}) {
        m_code.mov(rcx, key);
        m_code.shr(rcx, wordKey::exactShift);
        m_code.cmp(rcx, wordKey::exactMark >> wordKey::exactShift);
        m_code.je(isKnown);
    }
    m_code.jmp(m_bench.task.giveUp);
    m_code.bind(isKnown);
    m_code.cmp(rax, rdx);
}

// Into rax. It leaves reg::held(0) alone.
void X86Tests::loadKey(NodeId id)
{
    const Node& node = m_program.node(id);
    const X86Expressions::PlainValue value =
        m_expressions.value(reg::held(1), id, 2, X86Expressions::Counted::IsAllowed);
    if (node.isWorkedOutNumber())
        m_expressions.giveUpOnNaN(value.number);
    m_code.movq(rax, value.number);
    if (value.code && value.code != Value::Code::False && value.code != Value::Code::True)
        return;
    if (value.code)
        m_code.mov(edx, *value.code);
    for (const auto& [code, key] :
         {std::pair(Value::Code::False, wordKey::ofFalse), std::pair(Value::Code::True, wordKey::ofTrue)}) {
        m_code.cmp(rdx, code);
        m_code.cmove(rax, m_bench.constant(std::bit_cast<double>(key)));
    }
}

} // namespace windfall
