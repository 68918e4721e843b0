#pragma once

#include "interpreter/compiler/operand.h"

#include <array>

namespace windfall {

// Where the operands of the running script are.
struct Places {
    void setFirst(Operand::Space space, void* first) { firsts[size_t(space)] = static_cast<char*>(first); }

    Value& value(Operand operand) const { return *reinterpret_cast<Value*>(address(operand)); }
    ValueList& list(Operand operand) const { return *reinterpret_cast<ValueList*>(address(operand)); }
    // Of a spare too. A Value begins with it.
    double quickNumber(Operand operand) const { return *reinterpret_cast<const double*>(address(operand)); }
    char* address(Operand operand) const { return firsts[size_t(operand.space())] + operand.bytes(); }

    // The first register of the innermost call.
    char*& window() { return firsts[size_t(Operand::Space::Register)]; }

    std::array<char*, Operand::spaceCount> firsts = {};
};

} // namespace windfall
