#pragma once

#include "interpreter/compiler/flattener.h"

namespace windfall {

// Compiles reporters into trees. A tree is good until the caller's RegisterScope ends.
// A reporter whose primitive also has a command runs that first, and may so put its thread to sleep.
class ExpressionCompiler {
public:
    explicit ExpressionCompiler(ProgramBuilder& builder) : m_builder(builder), m_program(builder.program()) {}

    // Comes before the inputs of each block of a stack.
    void beginBlock(const Block& block) { m_blockMaySleep = maySleep(block); }
    // Whether other scripts may run while that block's inputs are evaluated.
    bool blockMaySleep() const { return m_blockMaySleep; }

    // A null or empty input is undefined.
    NodeId value(const Input* input);
    // The same, for where only its number counts.
    NodeId asNumber(NodeId value);
    // Likewise for where it is the index of an item that is there.
    NodeId asIndex(NodeId value, Operand list);
    // The named inputs of a statement's block, to be evaluated in this order.
    std::vector<NodeId> inputs(const Block& block, const QStringList& names);
    // Evaluates the inputs of a command or a hat, and returns the number of its PrimitiveCall. None if its
    // list or variable is gone.
    std::optional<int> prepareCall(const Block& block, const Primitive& primitive);

    // Whether the input has a value to give, which an empty slot or an unknown reporter has not.
    bool hasValue(const Input* input);
    // Puts a tree's value in a place.
    void set(Operand place, NodeId value)
    {
        m_builder.set(place, Flattener(m_builder).flattenBelowRoot(value));
    }
    // Evaluates those of a block's inputs that leave traces, and drops the values.
    void leaveTraces(const Block& block) { inputs(block, {}); }
    // Evaluates a tree for its traces alone. Returns a jump, which leads just below it unless it is aimed.
    int discard(NodeId value);

private:
    // What must be evaluated before a block, in this order, and the register for each.
    using Lets = std::vector<std::pair<Operand, NodeId>>;
    // A primitive reads its arguments from places. A formula's may be trees.
    enum class InputsAs { Trees, Places };

    std::optional<Operand> withoutCode(const Input* input);
    bool isKnownReporter(const Block& block) const;
    bool maySleep(const Block& block) const;
    std::vector<NodeId> gather(const Block& block, const QStringList& names, InputsAs as, Lets& lets);
    NodeId keep(NodeId value, Lets& lets);
    void addStatements(const Lets& lets);
    NodeId reporter(const Block& block);
    NodeId operation(const Block& block, Lets& lets);
    NodeId folded(const Node& node);
    NodeId report(const Block& block, Lets& lets);
    std::optional<int> primitiveCall(const Block& block, const Primitive& primitive, Lets& lets);
    void addSleep(int call);
    NodeId sumOfIndexes(NodeId value, int& nodesLeft);

    ProgramBuilder& m_builder;
    Program& m_program;
    bool m_blockMaySleep = false;
};

bool isMouth(const Input& input);
// The block in a slot, if there is one.
const Block* reporterIn(const Input* input);

} // namespace windfall
