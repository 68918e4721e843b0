#pragma once

#include "interpreter/compiler/program_builder.h"

namespace windfall {

// Takes out of a tree what is not quick, such as a reporter or a join. Each such part becomes a Set of a
// register, with only places for inputs, so that the arithmetic around it keeps its short cuts.
// Whatever leaves traces is still evaluated in the tree's order.
class Flattener {
public:
    explicit Flattener(ProgramBuilder& builder) : m_builder(builder), m_program(builder.program()) {}

    // For the value of a Set, whose root may be anything.
    NodeId flattenBelowRoot(NodeId id);
    // For that of a Branch, whose root may be any test.
    NodeId flattenTest(NodeId id);
    NodeId flatten(NodeId id);
    // Two that are evaluated in this order. Either may be noNode.
    std::pair<NodeId, NodeId> flatten(NodeId first, NodeId second);
    // The same for a change of a list, whose item the short cuts take as a number or from a place.
    std::pair<NodeId, NodeId> flattenIndexAndItem(NodeId index, NodeId item);

    // Leaves a Read, or an Item at a Read.
    NodeId itemOrRegister(NodeId id);

private:
    NodeId inRegister(NodeId id);
    bool leavesTraces(NodeId id) const { return id != noNode && m_program.node(id).leavesTraces; }

    ProgramBuilder& m_builder;
    const Program& m_program;
};

} // namespace windfall
