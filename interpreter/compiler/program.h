#pragma once

#include "blocks/script.h"
#include "interpreter/compiler/bytecode.h"
#include "interpreter/compiler/ir.h"

#include <QHash>

#include <memory>
#include <vector>

namespace windfall {

class NativeCode;
class Primitives;
struct Primitive;

// A stack block's place among the statements. Threads rest only at sites, which is how they outlive a
// recompile.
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
    int call = -1;    // The Call of a custom block, with the routine that it calls.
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
    int entry = 0; // Its statements.
    int end = 0;
    QStringList parameters;
    QString hatKey;     // The hat's choice in upper case: its message, key or backdrop.
    int condition = -1; // Statements that leave an edge-triggered hat's condition in register 0.
};

struct PrimitiveCall {
    const Primitive* primitive = nullptr;
    std::vector<Operand> arguments;
};

// All the scripts of one sprite. It never changes once made, so clones and copies of a run share it.
struct Program {
    std::vector<Statement> statements;
    std::vector<Node> nodes;
    std::vector<Value> constants;
    std::vector<PrimitiveCall> calls;
    int mostRegisters = 1; // That any one routine uses.

    std::vector<Instruction> code;
    std::vector<int> addressOfStatement;
    // Made from the statements once they run hot. It changes no result.
    mutable std::shared_ptr<NativeCode> nativeCode;

    std::vector<Routine> routines;
    QHash<const Primitive*, std::vector<int>> routinesByHat;
    std::vector<Site> sites;

    QHash<BlockId, int> siteOfBlock;
    // Of the sprite's own, by id, for the monitors that ask in every frame.
    QHash<QString, int> placeOfVariable;
    QHash<QString, int> placeOfList;

    std::shared_ptr<const Primitives> primitives; // Keeps the pointers above alive.

    const Statement& statement(int number) const { return statements[size_t(number)]; }
    const Node& node(NodeId id) const { return nodes[size_t(id)]; }
    // Null unless the node reads a constant.
    const Value* constantOf(const Node& node) const
    {
        const bool isConstant =
            node.kind == Node::Kind::Read && node.place.space() == Operand::Space::Constant;
        return isConstant ? &constants[size_t(node.place.index())] : nullptr;
    }
    // Visits the variables and registers that a tree reads.
    template <typename Visit>
    void forEachRead(NodeId id, const Visit& visit) const
    {
        if (id == noNode)
            return;
        if (node(id).kind == Node::Kind::Read && !constantOf(node(id)))
            visit(node(id).place);
        forEachRead(node(id).left, visit);
        forEachRead(node(id).right, visit);
    }
    const Instruction* codeOf(int statement) const
    {
        return &code[size_t(addressOfStatement[size_t(statement)])];
    }
    int siteNumberOf(const Instruction& instruction) const { return statement(instruction.statement).site; }
    const Site& siteOf(const Instruction& instruction) const
    {
        return sites[size_t(siteNumberOf(instruction))];
    }
    int statementAt(Position position) const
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
