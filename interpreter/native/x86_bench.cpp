#include "interpreter/native/x86_bench.h"

#include "interpreter/native/counting_variables.h"

#include <bit>

namespace windfall {

X86Bench::X86Bench(asmjit::CodeHolder& holder) : code(&holder), gates(emitGates(code))
{
    code.addEncodingOptions(asmjit::EncodingOptions::kOptimizedAlign);
}

x86::Mem X86Bench::constant(double number)
{
    asmjit::Label& label = m_constants[std::bit_cast<quint64>(number)];
    if (!label.isValid())
        label = code.newLabel();
    return x86::ptr(label);
}

void X86Bench::finish()
{
    while (!m_aside.empty()) {
        for (const std::function<void()>& emit : std::exchange(m_aside, {}))
            emit();
    }
    // The instructions on bits read sixteen aligned bytes.
    code.align(asmjit::AlignMode::kData, 16);
    for (const auto& [bits, label] : m_constants) {
        code.bind(label);
        code.embedUInt64(bits, 2);
    }
}

void X86Bench::makeCopies(const Copies& wanted, int statement)
{
    for (size_t home = 0; home < Copies::numberCount; ++home) {
        if (const std::optional<Operand>& variable = wanted.numbers[home];
            variable && variable != copies.numbers[home])
            code.movsd(reg::number(home), memberOf(*variable));
    }
    const Copies old = std::exchange(copies, wanted);
    for (size_t home = 0; home < Copies::integerCount; ++home) {
        const std::optional<Copies::Integer>& integer = wanted.integers[home];
        if (!integer || integer == old.integers[home])
            continue;
        if (integer->isExact)
            toExactInteger(reg::integers[home], integer->variable, statement);
        else
            toPlace(reg::integers[home], numberOf(integer->variable));
    }
}

// As exactInteger() does it. It leaves rax alone.
void X86Bench::toExactInteger(const x86::Gp& integer, Operand variable, int statement)
{
    const asmjit::Label wrongGuess = code.newLabel();
    code.emit(x86::Inst::kIdCvttsd2si, integer, numberOf(variable));
    toNumber(x86::xmm0, integer);
    code.movq(x86::rcx, x86::xmm0);
    code.cmp(x86::rcx, memberOf(variable));
    code.jne(wrongGuess);
    requireSmall(integer, wrongGuess);
    putAside([=, this] {
        code.bind(wrongGuess);
        code.mov(x86::eax, statement | Gates::wrongGuessBit);
        code.jmp(gates.leave);
    });
}

asmjit::Operand X86Bench::numberOf(Operand variable) const
{
    if (const std::optional<size_t> home = copies.numberOf(variable))
        return reg::number(*home);
    return memberOf(variable);
}

void X86Bench::requireSmall(const x86::Gp& integer, const asmjit::Label& otherwise)
{
    code.imul(x86::rcx, integer, 1 << (63 - exactIntegerBits));
    code.jo(otherwise);
}

void X86Bench::toNumber(const x86::Xmm& number, const asmjit::Operand& integer)
{
    code.xorps(number, number); // Or the conversion would wait for the register's old value.
    code.emit(x86::Inst::kIdCvtsi2sd, number, integer);
}

void X86Bench::toPlace(const x86::Gp& place, const asmjit::Operand& number)
{
    code.emit(x86::Inst::kIdCvttsd2si, place, number);
    code.dec(place);
}

void X86Bench::move(const x86::Xmm& to, const asmjit::Operand& from)
{
    if (from != to)
        code.emit(from.isReg() ? x86::Inst::kIdMovaps : x86::Inst::kIdMovsd, to, from);
}

} // namespace windfall
