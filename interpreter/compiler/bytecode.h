#pragma once

#include "interpreter/compiler/operand.h"

#include <algorithm>

// The machine's instructions: the short cut of quick statements that every system has. See ir.h.

namespace windfall {

// Where an instruction takes an input from. Each choice has code of its own, so none is made while running.
enum class From : quint8 {
    Place,      // A variable, register, constant or spare.
    Last,       // The result of the instruction before, which stays in a register of the processor.
    Item,       // Of a list, at the index that a place holds.
    ItemAtLast, // Of a list, at the last result.
};

// Where a number goes.
enum class To : quint8 {
    Last,      // And to the instruction's spare.
    Place,     // This and the next end their statement.
    PlaceAdded // As `change by` does.
};

enum class Op : quint8 {
    // result = left op right
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Less,
    Equal,
    Either,

    // result = op left
    Take,
    Not,
    SquareRoot,
    Absolute,
    Floor,
    Round,
    Maths, // `detail` is a MathsFunction.
    Length,

    // With two inputs.
    Replace, // Item `left` of the list at `place`, with `right`.
    JumpIfLess,
    JumpUnlessLess,
    JumpIfEqual, // `detail`: both inputs are whole values, and may be words.
    JumpUnlessEqual,
    LoopUnlessLess, // LoopEnd and one of those four in one, turned round: they jump to the loop's body.
    LoopIfLess,
    LoopUnlessEqual,
    LoopIfEqual,

    // With one input.
    Copy,
    AddItem,
    JumpOnTruth, // If it is `detail`.
    JumpOnNumber,
    SetTruth,
    SetCounter,
    DeleteItem,

    // With none.
    Jump,
    CountDown,
    LoopEnd,
    RepeatEnd, // LoopEnd and CountDown in one: jumps to the body.
    Call,
    Return,
    StopScript,
    // For statements that are not quick. All but the last only spare the way through Machine::perform().
    Report, // `link` is the number of the call, for Command too.
    SetAny,
    JumpOnAny, // If its truth is `detail`.
    Command,
    Perform,
};

// An operation together with the ways of its inputs and result. The machine has a case for each.
struct Form {
    Op op = Op::Perform;
    From left = From::Place;
    From right = From::Place;
    To result = To::Last;

    static constexpr bool usesLast(From from) { return from == From::Last || from == From::ItemAtLast; }
    constexpr bool makesNumber() const { return op <= Op::Length; }
    constexpr bool jumpsOnComparison() const { return op >= Op::JumpIfLess && op <= Op::JumpUnlessEqual; }
    constexpr bool loopsOnComparison() const { return op >= Op::LoopUnlessLess && op <= Op::LoopIfEqual; }
    constexpr int inputCount() const
    {
        if (op <= Op::Either || (op >= Op::Replace && op <= Op::LoopIfEqual))
            return 2;
        return op == Op::Length || op >= Op::Jump ? 0 : 1;
    }
    // The rarer operations do without, so that there are fewer forms.
    static constexpr bool takesItems(Op op)
    {
        return op <= Op::Divide || op == Op::Take || (op >= Op::Replace && op <= Op::JumpOnNumber);
    }
    constexpr bool exists() const
    {
        if (std::max(left, right) >= From::Item && !takesItems(op))
            return false;
        const bool lacksInput =
            (inputCount() < 1 && left != From::Place) || (inputCount() < 2 && right != From::Place);

        const int lasts = int(usesLast(left)) + int(usesLast(right));
        return !lacksInput && lasts <= (loopsOnComparison() ? 0 : 1) && (makesNumber() || result == To::Last)
               && (result != To::PlaceAdded || op == Op::Multiply || op == Op::Divide);
    }
    bool operator==(const Form&) const = default;
};

struct Instruction {
    struct Input {
        Operand place;
        Operand list;
    };

    quint16 form = 0; // See forms.h.
    quint8 detail = 0;
    quint8 spare = 0;
    int link = 0; // The distance of a jump in bytes.
    int statement = 0;
    Operand place;
    Input left;
    Input right;

    // Each instruction waits for the address of the one before, so that is kept to a single addition.
    const Instruction* destination() const
    {
        return reinterpret_cast<const Instruction*>(reinterpret_cast<const char*>(this) + link);
    }
};

} // namespace windfall
