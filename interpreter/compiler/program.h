#pragma once

#include "blocks/script.h"

#include <QHash>

#include <memory>
#include <vector>

// Compiled scripts: bytecode for a register machine, with every name already resolved.

namespace windfall {

class Primitives;
struct Primitive;

// Where a value or list is. Variables are operands like any other, so `change x by (a * b)` is just two
// instructions.
class Operand {
public:
    enum class Space : quint32 { Register, Constant, Own, Stage };

    Operand() = default;
    Operand(Space space, int index) : m_space(space), m_bytes(quint32(index) * quint32(sizeof(Value))) {}

    Space space() const { return m_space; }
    int index() const { return int(m_bytes / sizeof(Value)); }
    // The value that this is, given the first of its space, and the other way round.
    Value& from(Value* first) const
    {
        return *reinterpret_cast<Value*>(reinterpret_cast<char*>(first) + m_bytes);
    }
    Value* firstBefore(Value* value) const
    {
        return reinterpret_cast<Value*>(reinterpret_cast<char*>(value) - m_bytes);
    }
    bool operator==(const Operand&) const = default;

private:
    // Unpacked and in bytes, because decoding operands is much of the machine's work.
    Space m_space = Space::Register;
    quint32 m_bytes = 0;
};

enum class Op : quint8 {
    Move, // a = b

    // a = b op c
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Less,
    Equal,
    And,
    Or,
    LetterOf, // Letter b of text c.

    // a = op b
    Not,
    SquareRoot,
    Absolute,
    Floor,
    Round,
    Maths, // `detail` is a MathsFunction.

    Append,      // a = join a b
    ListItem,    // a = item c of list b
    ListLength,  // a = length of list b
    ListReplace, // item b of list a = c
    ListAdd,     // add b to list a

    Reporter, // a = what Program::calls[link] reports
    Command,  // Program::calls[link]

    Jump,
    JumpIfTrue, // b
    JumpUnlessTrue,
    JumpIfLess, // b < c
    JumpUnlessLess,
    JumpIfEqual, // b = c
    JumpUnlessEqual,
    // ListItem and a jump in one. They jump if the comparison's truth is `detail`.
    JumpOnItemLess, // item b of list a < c
    JumpOnItemGreater,
    JumpOnItemEqual,

    RepeatTest,  // Counts a down, and jumps out if it was used up.
    ForEachTest, // Counts a up and sets c to it, or jumps out if it has reached b.
    LoopEnd,     // Yields, or jumps back at once if running without screen refresh.
    RepeatEnd,   // LoopEnd and RepeatTest in one: jumps to the body.
    LessLoopEnd, // LoopEnd and its loop's test in one: jumps to the body if the truth of b < c is `detail`.

    Call,       // The callee's registers start at a, which holds its arguments. `detail`: without refresh.
    Return,     // Ends the thread if no call is open.
    StopScript, // Like Return, but goes on at the call's Site::afterStop.
    Pause,      // In front of each block, in a program compiled for stepping.
};

struct Instruction {
    Op op = Op::Return;
    quint8 detail = 0;
    int link = 0; // The distance of a jump in bytes, or an index into Program::calls.
    Operand a;
    Operand b;
    Operand c;

    // Each instruction waits for the address of the one before, so that is kept to a single addition.
    const Instruction* destination() const
    {
        return reinterpret_cast<const Instruction*>(reinterpret_cast<const char*>(this) + link);
    }
};

// A stack block's place in the code. Threads rest only at sites, which is how they outlive a recompile.
struct Site {
    BlockId block;
    int routine = 0;
    int parent = -1; // The C-block around it.
    int depth = 0;   // How many C-blocks are around it.
    bool hasNext = false;

    int start = 0;
    int begun = 0;  // Past the Pause, if there is one.
    int again = -1; // Where a loop's next round starts.
    int end = 0;

    int counter = -1; // The register of a counting loop.
    int call = -1;    // The Call instruction of a custom block, with the routine that it calls.
    int callee = -1;
    int afterStop = 0;

    bool isLoop() const { return again >= 0; }
};

struct Position {
    enum class Phase : quint8 { Start, Begun, Again, End };

    int site = 0;
    Phase phase = Phase::Start;

    bool operator==(const Position&) const = default;
};

// One script. Its registers hold its parameters, then its loop counters, then values in passing.
struct Routine {
    BlockId topBlock;
    Position start;
    int entry = 0;
    QStringList parameters;
    QString hatKey;     // The hat's choice in upper case: its message, key or backdrop.
    int condition = -1; // Code that leaves an edge-triggered hat's condition in register 0.
};

struct PrimitiveCall {
    const Primitive* primitive = nullptr;
    std::vector<Operand> arguments;
};

// All the scripts of one sprite. It never changes once made, so clones and copies of a run share it.
struct Program {
    std::vector<Instruction> code;
    std::vector<Value> constants;
    std::vector<PrimitiveCall> calls;
    int mostRegisters = 1; // That any one routine uses.

    std::vector<Routine> routines;
    QHash<const Primitive*, std::vector<int>> routinesByHat;
    std::vector<Site> sites;
    std::vector<int> siteOfInstruction;
    QHash<BlockId, int> siteOfBlock;
    // Of the sprite's own, by id, for the monitors that ask in every frame.
    QHash<QString, int> placeOfVariable;
    QHash<QString, int> placeOfList;

    std::shared_ptr<const Primitives> primitives; // Keeps the pointers above alive.

    int siteNumberOf(const Instruction& instruction) const
    {
        return siteOfInstruction[size_t(&instruction - code.data())];
    }
    const Site& siteOf(const Instruction& instruction) const
    {
        return sites[size_t(siteNumberOf(instruction))];
    }
    int address(Position position) const
    {
        const Site& site = sites[size_t(position.site)];
        switch (position.phase) {
        case Position::Phase::Start:
            return site.start;
        case Position::Phase::Begun:
            return site.begun;
        case Position::Phase::Again:
            return site.again;
        case Position::Phase::End:
            break;
        }
        return site.end;
    }
};

} // namespace windfall
