#pragma once

#include "interpreter/compiler/operand.h"

// The typed form of scripts: a flat row of statements, whose expressions are trees of nodes. Every name is
// resolved, and nothing in it is about one processor.
//
// Machine::perform() says what a statement means. The bytecode and the machine code are two short cuts past
// it, for statements that are *quick*: they work a whole tree out from quick numbers (see Value), and let
// any NaN spread to its root. Only there do they look. A NaN hands the statement to perform(), from its
// start, and nothing is done twice, since a short cut changes nothing until it is sure.

namespace windfall {

enum class MathsFunction : quint8 { Ceiling, Sin, Cos, Tan, Asin, Acos, Atan, Ln, Log, PowerOfE, PowerOfTen };

// An index into Program::nodes.
using NodeId = int;
constexpr NodeId noNode = -1;

struct Node {
    enum class Kind : quint8 {
        Read,   // The value at `place`.
        Item,   // Item `left` of the list at `place`.
        Length, // Of the list at `place`.

        // left op right
        Add,
        Subtract,
        Multiply,
        Divide,
        Modulo,
        Less,
        Greater,
        Below, // Less, but false unless both are numbers.
        Equal,
        And,
        Or,

        // op left
        Not,
        SquareRoot,
        Absolute,
        Floor,
        Round,
        Maths, // By `function`.

        // Once a tree is flattened these stand only at the root of a Set, and their children are Reads.
        LetterOf, // Letter `left` of text `right`.
        Join,
        TextLength,
        Report, // What Program::calls[call] reports.

        Let, // `right`, after `left` has been put in the register at `place`. Flattening leaves none.
    };
    enum class Type : quint8 { Number, Boolean, Value };

    // The most numbers that a quick tree may have to hold at once.
    static constexpr int mostHeld = 4;

    Kind kind = Kind::Read;
    MathsFunction function = MathsFunction::Ceiling;
    NodeId left = noNode;
    NodeId right = noNode;
    Operand place;
    int call = -1;

    // Inferred from the above: see withInferences().
    Type type = Type::Value;
    bool isQuick = false;
    bool needsStatements = false; // It has a part that flattening takes out.
    bool leavesTraces = false;    // Evaluating it may change the run, by drawing a random number for one.
    quint8 held = 0;              // If of two sides the one that holds more is worked out first.

    bool worksOnText() const
    {
        return kind == Kind::LetterOf || kind == Kind::Join || kind == Kind::TextLength;
    }
    bool isFetched() const { return kind == Kind::Read || kind == Kind::Item; }
    bool isWorkedOutNumber() const { return type == Type::Number && kind != Kind::Read; }
    bool reads(Operand operand) const { return kind == Kind::Read && place == operand; }
};

struct Statement {
    enum class Kind : quint8 {
        Set,        // place = value
        Append,     // place = join place value
        Replace,    // Item `index` of the list at `place`, with value.
        Add,        // value, to the list at `place`.
        Delete,     // Item `index` of the list at `place`.
        Command,    // Program::calls[call]
        SetCounter, // The register at `place`, to the rounds of `repeat value`. See counterFor().

        Jump,      // To `target`.
        Branch,    // To `target`, if the truth of value is `when`.
        Discard,   // Evaluates value for its traces, and jumps. It leaves none if `index` is a number.
        CountDown, // Takes a round off the counter at `place`, and jumps if there was none.
        LoopEnd,   // Yields, or jumps back at once if running without screen refresh.

        Call,       // The callee's registers start at `place`, with its arguments. `when`: without refresh.
        Return,     // Ends the thread if no call is open.
        StopScript, // Like Return, but goes on at the call's Site::afterStop.
        Pause,      // In front of each block, in a program compiled for stepping.
    };

    Kind kind = Kind::Return;
    bool when = false;
    Operand place;
    NodeId index = noNode;
    NodeId value = noNode;
    int target = -1;
    int call = -1;
    int site = -1;
};

} // namespace windfall
