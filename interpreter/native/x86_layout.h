#pragma once

#include "interpreter/machine/machine.h"

#include <asmjit/x86.h>

#include <cstddef>

// What machine code keeps in which register, and where it finds things in memory.

namespace windfall {

namespace x86 = asmjit::x86;

// rax, rcx, rdx, xmm0 and xmm1 are for anyone's use within a few instructions.
namespace reg {

constexpr x86::Gp core = x86::rbx;
constexpr x86::Gp ownValues = x86::r13;
constexpr x86::Gp stageValues = x86::r14;
constexpr x86::Gp ownLists = x86::r10;
constexpr x86::Gp stageLists = x86::r11;

// These stand in for members of Core, which is brought up to date whenever the machine is to look.
constexpr x86::Gp window = x86::r12;
constexpr x86::Gp nextFrame = x86::rbp;
constexpr x86::Gp stepsToQuestion = x86::r15b;
// Registers are few, so the actions since the machine last looked are counted above that byte.
constexpr x86::Gp stepsAndActions = x86::r15;
constexpr int actionsShift = 8;
static_assert(Pacer::stepsBetweenQuestions < 1 << actionsShift);

// For Copies.
constexpr std::array<x86::Gp, 4> integers = {x86::rsi, x86::rdi, x86::r8, x86::r9};
constexpr x86::Xmm number(size_t home)
{
    return x86::xmm(uint32_t(8 + home));
}

// For the numbers that a statement holds while it works out the rest.
constexpr x86::Xmm held(int depth)
{
    Q_ASSERT(depth < Node::mostHeld + 2);
    return x86::xmm(uint32_t(2 + depth));
}

} // namespace reg

struct MemoryLayout {
    static quintptr tagOf(const Value& value) { return value.m_tag; }

    static constexpr int valueTag = offsetof(Value, m_tag);

    static constexpr int textOwners = offsetof(Value::Text, owners);
    static constexpr int listNumbers = offsetof(ValueList, m_numbers);
    static constexpr int listCodes = offsetof(ValueList, m_codes);
    static constexpr int listSize = offsetof(ValueList, m_size);
    static constexpr int listQuickRoom = offsetof(ValueList, m_quickRoom);
};

inline x86::Mem inCore(size_t offset)
{
    return x86::ptr(reg::core, int(offset));
}

inline x86::Mem firstOf(Operand::Space space)
{
    return inCore(offsetof(Core, places) + size_t(space) * sizeof(char*));
}

// Eight bytes of a variable, a register or a list.
inline x86::Mem memberOf(Operand operand, int offset = 0)
{
    using enum Operand::Space;
    const Operand::Space space = operand.space();
    const x86::Gp values = space == Register ? reg::window : space == Own ? reg::ownValues : reg::stageValues;
    const x86::Gp first = space == OwnList ? reg::ownLists : space == StageList ? reg::stageLists : values;
    return x86::qword_ptr(first, int(operand.bytes()) + offset);
}

} // namespace windfall
