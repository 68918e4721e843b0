#include "interpreter/compiler/flattener.h"

#include "interpreter/compiler/inference.h"

#include <tuple>

namespace windfall {

NodeId Flattener::flattenBelowRoot(NodeId id)
{
    Node node = m_program.node(id);
    while (node.kind == Node::Kind::Let) {
        m_builder.set(node.place, flattenBelowRoot(node.left));
        id = node.right;
        node = m_program.node(id);
    }
    if (node.isQuick || node.left == noNode)
        return id;
    std::tie(node.left, node.right) = flatten(node.left, node.right);
    if (const Node inferred = withInferences(m_program, node); !inferred.isQuick) {
        // The machine compares an item where it lies. Two that may draw must still do so in turn.
        const bool keepsItems = !node.worksOnText() && inferred.held <= Node::mostHeld
                                && !(leavesTraces(node.left) && leavesTraces(node.right));
        node.left = keepsItems ? itemOrRegister(node.left) : inRegister(node.left);
        node.right = keepsItems ? itemOrRegister(node.right) : inRegister(node.right);
    }
    return m_builder.make(node);
}

NodeId Flattener::flattenTest(NodeId id)
{
    return m_program.node(id).type == Node::Type::Boolean ? flattenBelowRoot(id) : flatten(id);
}

NodeId Flattener::flatten(NodeId id)
{
    if (id == noNode)
        return id;
    const NodeId root = flattenBelowRoot(id);
    return m_program.node(root).isQuick ? root : inRegister(root);
}

std::pair<NodeId, NodeId> Flattener::flatten(NodeId first, NodeId second)
{
    first = flatten(first);
    if (leavesTraces(first) && leavesTraces(second) && !m_program.node(second).isQuick)
        first = inRegister(first);
    return {first, flatten(second)};
}

std::pair<NodeId, NodeId> Flattener::flattenIndexAndItem(NodeId index, NodeId item)
{
    if (item != noNode && m_program.node(item).type == Node::Type::Boolean) {
        const Operand place = m_builder.takeRegister();
        item = m_builder.make(
            {.kind = Node::Kind::Let, .left = item, .right = m_builder.read(place), .place = place});
    }
    return flatten(index, item);
}

NodeId Flattener::itemOrRegister(NodeId id)
{
    if (id == noNode || m_program.node(id).kind != Node::Kind::Item)
        return inRegister(id);
    Node item = m_program.node(id);
    item.left = inRegister(item.left);
    return m_builder.make(item);
}

NodeId Flattener::inRegister(NodeId id)
{
    if (id == noNode || m_program.node(id).kind == Node::Kind::Read)
        return id;
    const Operand place = m_builder.takeRegister();
    m_builder.set(place, id);
    return m_builder.read(place);
}

} // namespace windfall
