#pragma once

#include "interpreter/native/copies.h"
#include "interpreter/native/x86_gates.h"

#include <functional>
#include <map>

namespace windfall {

// What the emitters of one routine share: the assembler, the constants, the code for rare cases that is
// kept out of the way, and which copies the registers hold at the point reached.
class X86Bench {
public:
    explicit X86Bench(asmjit::CodeHolder& holder);

    x86::Mem constant(double number);
    // Code that is emitted after the routine's own. It may put more aside.
    void putAside(std::function<void()> emit) { m_aside.push_back(std::move(emit)); }
    // Emits that code, and the constants.
    void finish();

    // Makes whichever of these is not there yet. Leaves for the machine, at `statement`, if one is no
    // integer.
    void makeCopies(const Copies& wanted, int statement);
    // A variable's copy, or its memory.
    asmjit::Operand numberOf(Operand variable) const;
    // Turns a quick number into its place in a list. NaN, and all that is below 1, gives one past any end.
    void toPlace(const x86::Gp& place, const asmjit::Operand& number);

    // Small enough to be exact. It overwrites rcx.
    void requireSmall(const x86::Gp& integer, const asmjit::Label& otherwise);
    void toNumber(const x86::Xmm& number, const asmjit::Operand& integer);
    void move(const x86::Xmm& to, const asmjit::Operand& from);

    x86::Assembler code;
    const Gates gates;
    Copies copies;
    size_t placesCopied = 0; // They take turns in the free registers.

    // The statement that is being emitted.
    struct Task {
        int statement = 0;
        int restart = 0;           // The first statement that is not yet known to be right: see Chains.
        asmjit::Label giveUp;      // Where to jump in order to hand it to the machine.
        Copies setAside;           // Integer registers that are not for other use.
        bool mayCopyPlaces = true; // Into the others.
        std::optional<x86::Xmm> unfinished; // A register of Copies in which its value is being worked out.
    } task;

private:
    void toExactInteger(const x86::Gp& integer, Operand variable, int statement);
    std::map<quint64, asmjit::Label> m_constants; // By their bits.
    std::vector<std::function<void()>> m_aside;
};

} // namespace windfall
