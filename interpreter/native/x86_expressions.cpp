#include "interpreter/native/x86_expressions.h"

#include "interpreter/machine/operations.h"

#include <algorithm>
#include <bit>
#include <limits>

#include <QVarLengthArray>

namespace windfall {
namespace {

using namespace x86::regs;

constexpr auto toNearest = x86::RoundImm::kNearest | x86::RoundImm::kSuppress;
constexpr auto downwards = x86::RoundImm::kDown | x86::RoundImm::kSuppress;
constexpr auto upwards = x86::RoundImm::kUp | x86::RoundImm::kSuppress;
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double signBit = -0.0;
constexpr double allButSignBit = std::bit_cast<double>(~std::bit_cast<quint64>(signBit));

double callModulo(double dividend, double divisor) noexcept
{
    return modulo(dividend, divisor);
}

double callMaths(double x, double function) noexcept
{
    return applyMaths(MathsFunction(int(function)), x);
}

} // namespace

x86::Xmm X86Expressions::number(NodeId id, int depth)
{
    const asmjit::Operand found = source(id, depth);
    if (found.isReg())
        return found.as<x86::Xmm>();
    m_bench.move(reg::held(depth), found);
    return reg::held(depth);
}

asmjit::Operand X86Expressions::source(NodeId id, int depth)
{
    const Node& node = m_program.node(id);
    if (const Value* constant = m_program.constantOf(node))
        return m_bench.constant(constant->quickNumber());
    if (node.kind == Node::Kind::Read)
        return m_bench.numberOf(node.place);
    if (node.kind == Node::Kind::Item) {
        const x86::Gp place = placeOf(node.left, depth);
        requireIn(node.place, place);
        m_code.mov(rcx, memberOf(node.place, MemoryLayout::listNumbers));
        return x86::qword_ptr(rcx, place, 3);
    }
    calculate(reg::held(depth), id, depth + 1);
    return reg::held(depth);
}

// Whether it takes no register to fetch.
bool X86Expressions::isAtHand(NodeId id) const
{
    const Node& node = m_program.node(id);
    return (node.kind == Node::Kind::Item ? m_program.node(node.left) : node).kind == Node::Kind::Read;
}

bool X86Expressions::goesFirst(const Node& node) const
{
    return !isAtHand(node.right)
           && (isAtHand(node.left) || m_program.node(node.right).held > m_program.node(node.left).held);
}

void X86Expressions::calculate(const x86::Xmm& target, NodeId id, int depth)
{
    using enum Node::Kind;
    const Node& node = m_program.node(id);
    if (node.isFetched()) {
        // A held target is free until it is written, and an index may use it.
        m_bench.move(target, source(id, depth > 0 && target == reg::held(depth - 1) ? depth - 1 : depth));
    } else if (node.right == noNode) {
        calculateFromOne(target, node, depth);
    } else if (!goesFirst(node)) {
        calculate(target, node.left, depth);
        applyTo(target, node, depth);
    } else if (node.kind == Add || node.kind == Multiply) {
        calculate(target, node.right, depth);
        apply(node, target, source(node.left, depth), depth);
    } else {
        calculate(target, node.right, depth);
        calculate(reg::held(depth), node.left, depth + 1);
        apply(node, reg::held(depth), target, depth);
        m_bench.move(target, reg::held(depth));
    }
}

void X86Expressions::applyTo(const x86::Xmm& target, const Node& node, int depth)
{
    apply(node, target, source(node.right, depth), depth);
}

void X86Expressions::apply(const Node& node, const x86::Xmm& left, const asmjit::Operand& right, int depth)
{
    using enum Node::Kind;
    const auto emit = [&](x86::Inst::Id instruction) { m_code.emit(instruction, left, right); };
    const auto compare = [&](x86::CmpImm relation) {
        emit(x86::Inst::kIdUcomisd);
        m_code.jp(m_bench.task.giveUp);
        m_code.emit(x86::Inst::kIdCmpsd, left, right, asmjit::imm(relation));
        m_code.andpd(left, m_bench.constant(1));
    };
    switch (node.kind) {
    // clang-format off
    case Add:      return void(emit(x86::Inst::kIdAddsd));
    case Subtract: return void(emit(x86::Inst::kIdSubsd));
    case Multiply: return void(emit(x86::Inst::kIdMulsd));
    case Divide:   return void(emit(x86::Inst::kIdDivsd));
    case And:      return void(emit(x86::Inst::kIdMinsd)); // A truth is never NaN here.
    case Or:       return void(emit(x86::Inst::kIdMaxsd));
    case Equal:    return compare(x86::CmpImm::kEQ);
    case Greater:  return compare(x86::CmpImm::kNLE);
    case Modulo:   break;
    default:       return compare(x86::CmpImm::kLT);
        // clang-format on
    }
    m_bench.move(xmm1, right);
    modulo(left, m_program.constantOf(m_program.node(node.right)), depth);
}

void X86Expressions::calculateFromOne(const x86::Xmm& target, const Node& node, int depth)
{
    using enum Node::Kind;
    if (node.kind == Length) {
        m_bench.toNumber(target, memberOf(node.place, MemoryLayout::listSize));
        return;
    }
    calculate(target, node.left, depth);
    if (node.kind == Not) {
        m_code.xorpd(target, m_bench.constant(1));
    } else if (node.kind == SquareRoot) {
        m_code.sqrtsd(target, target);
    } else if (node.kind == Absolute) {
        m_code.andpd(target, m_bench.constant(allButSignBit));
    } else if (node.kind == Floor) {
        m_code.roundsd(target, target, downwards);
    } else if (node.kind == Round) {
        round(target);
    } else if (node.function == MathsFunction::Ceiling) {
        m_code.roundsd(target, target, upwards);
    } else {
        m_bench.move(xmm1, m_bench.constant(int(node.function)));
        callFunction(asmjit::imm(&callMaths), target, depth);
    }
}

X86Expressions::PlainValue X86Expressions::value(const x86::Xmm& target, NodeId id, int depth,
                                                 Counted counted)
{
    const Node& node = m_program.node(id);
    const Value* constant = m_program.constantOf(node);
    if (constant || !node.isFetched()) {
        calculate(target, id, depth);
        if (constant || node.type == Node::Type::Number)
            return {target, constant ? constant->code() : Value::Code::Number};
        static_assert(int(Value::Code::True) == int(Value::Code::False) + 1);
        m_code.cvttsd2si(edx, target);
        m_code.add(edx, Value::Code::False);
        return {target};
    }

    const asmjit::Operand found = source(id, depth);
    if (found.isMem())
        m_bench.move(target, found);
    if (node.kind == Node::Kind::Read) {
        m_code.mov(rdx, memberOf(node.place, MemoryLayout::valueTag));
    } else {
        m_code.mov(rcx, memberOf(node.place, MemoryLayout::listCodes));
        m_code.movzx(edx, x86::byte_ptr(rcx, x86::gpq(found.as<x86::Mem>().indexId())));
    }
    if (counted == Counted::GivesUp) {
        m_code.cmp(rdx, Value::Code::Counted);
        m_code.jae(m_bench.task.giveUp);
    }
    return {found.isMem() ? target : found.as<x86::Xmm>()};
}

x86::Gp X86Expressions::placeOf(NodeId index, int depth)
{
    if (m_integers.canCalculate(index)) {
        m_code.lea(rax, x86::ptr(m_integers.calculate(index), -1));
        return rax;
    }
    const Node& node = m_program.node(index);
    if (node.kind == Node::Kind::Read && !m_program.constantOf(node)) {
        if (const std::optional<size_t> home = m_bench.copies.integerOf(node.place, false))
            return reg::integers[*home];
        for (size_t tries = 0; tries < Copies::integerCount && m_bench.task.mayCopyPlaces; ++tries) {
            if (const size_t home = m_bench.placesCopied++ % Copies::integerCount;
                !m_bench.task.setAside.integers[home]) {
                m_bench.copies.integers[home] = {node.place, false};
                m_bench.toPlace(reg::integers[home], m_bench.numberOf(node.place));
                return reg::integers[home];
            }
        }
    }
    m_bench.toPlace(rax, source(index, depth));
    return rax;
}

void X86Expressions::requireIn(Operand list, const x86::Gp& place)
{
    m_code.cmp(place, memberOf(list, MemoryLayout::listSize));
    m_code.jae(m_bench.task.giveUp);
}

void X86Expressions::giveUpOnNaN(const x86::Xmm& number)
{
    m_code.ucomisd(number, number);
    m_code.jp(m_bench.task.giveUp);
}

// a - floor(a / b) * b is exact if b is whole and a is positive and below 2^52, or if b is a power of two.
// Positive doubles sort as their bits do, and all others, with -0 and NaN, come after them.
// The divisor is in xmm1.
void X86Expressions::modulo(const x86::Xmm& dividend, const Value* divisor, int depth)
{
    constexpr double limit = exactWholesUpTo / 2;
    const double known = divisor ? divisor->quickNumber() : 0;
    const bool isKnownWhole = known >= 1 && known < limit && known == std::floor(known);
    const bool isPowerOfTwo = isKnownWhole && std::has_single_bit(quint64(known));
    const asmjit::Label otherwise = m_code.newLabel();
    const asmjit::Label done = m_code.newLabel();
    const auto requireBelow = [&](const x86::Xmm& number, double bound) {
        m_code.movq(rax, number);
        m_code.cmp(rax, m_bench.constant(bound));
        m_code.jae(otherwise);
    };

    requireBelow(dividend, isPowerOfTwo ? infinity : limit);
    m_code.movaps(xmm0, dividend);
    if (isKnownWhole) {
        // Rounded up, so that the quotient is never too small, and hardly ever too large.
        m_code.mulsd(xmm0, m_bench.constant(isPowerOfTwo ? 1 / known : std::nextafter(1 / known, infinity)));
    } else {
        requireBelow(xmm1, limit);
        m_code.cvttsd2si(rax, xmm1);
        m_code.cvtsi2sd(xmm0, rax);
        m_code.ucomisd(xmm0, xmm1);
        m_code.jne(otherwise);
        m_code.movaps(xmm0, dividend);
        m_code.divsd(xmm0, xmm1); // By 0 it leads to NaN, as it should.
    }
    m_code.roundsd(xmm0, xmm0, downwards);
    m_code.mulsd(xmm0, xmm1);
    if (isKnownWhole && !isPowerOfTwo) {
        m_code.ucomisd(xmm0, dividend);
        m_code.ja(otherwise);
    }
    m_code.subsd(dividend, xmm0);
    m_code.bind(done);

    m_bench.putAside([=, this, copies = m_bench.copies, task = m_bench.task] {
        m_code.bind(otherwise);
        m_bench.copies = copies;
        m_bench.task = task;
        callFunction(asmjit::imm(&callModulo), dividend, depth);
        m_code.jmp(done);
    });
}

// As roundHalfUp() does it.
void X86Expressions::round(const x86::Xmm& number)
{
    m_code.movaps(xmm0, number);
    m_code.roundsd(xmm0, xmm0, toNearest);
    m_code.movaps(xmm1, number);
    m_code.subsd(xmm1, xmm0);
    m_code.cmpsd(xmm1, m_bench.constant(0.5), x86::CmpImm::kEQ);
    m_code.andpd(xmm1, m_bench.constant(1));
    m_code.addsd(xmm0, xmm1);
    m_code.andpd(number, m_bench.constant(signBit));
    m_code.orpd(number, xmm0);
}

// `number` is its first argument, and gets its result.
void X86Expressions::callFunction(const asmjit::Imm& function, const x86::Xmm& number, int depth)
{
    constexpr int bytes = sizeof(double);
    QVarLengthArray<x86::Xmm, 8> kept;
    for (int held = 0; held < depth; ++held)
        kept.append(reg::held(held));
    if (m_bench.task.unfinished)
        kept.append(*m_bench.task.unfinished);
    kept.removeAll(number);

    m_code.movaps(xmm0, number);
    m_code.sub(rsp, kept.size() * bytes);
    for (int index = 0; index < kept.size(); ++index)
        m_code.movsd(x86::ptr(rsp, index * bytes), kept[index]);
    m_code.mov(rax, function);
    m_code.call(m_bench.gates.callFunction);
    for (int index = 0; index < kept.size(); ++index)
        m_code.movsd(kept[index], x86::ptr(rsp, index * bytes));
    m_code.add(rsp, kept.size() * bytes);
    m_code.movaps(number, xmm0);
    m_bench.makeCopies(std::exchange(m_bench.copies, {}), m_bench.task.restart);
}

} // namespace windfall
