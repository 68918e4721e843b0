#pragma once

#include "interpreter/primitives/block_call.h"

namespace windfall {

// What expressions, and the statements that change data, mean: for values of any kind, in Scratch's order.
class Evaluator {
public:
    Evaluator(BlockCall& call, const Program& program)
        : m_call(call), m_places(call.m_places), m_program(program)
    {
    }

    bool truth(NodeId id);
    double number(NodeId id)
    {
        const Node& node = m_program.node(id);
        if (node.kind == Node::Kind::Read)
            return m_places.value(node.place).toNumber();
        const double number = node.type == Node::Type::Number ? calculate(node) : castToNumber(node);
        return std::isnan(number) ? 0 : number;
    }
    void discard(NodeId id);
    void set(const Statement& statement);
    void append(const Statement& statement);
    void changeList(const Statement& statement);
    Value report(int call) { return prepare(call).reporter(m_call); }
    Flow command(int call) { return prepare(call).command(m_call); }

private:
    // Mostly the value where it lies. One that has to be made is made in `spare`.
    const Value& value(NodeId id, Value& spare)
    {
        const Node& node = m_program.node(id);
        return node.kind == Node::Kind::Read ? m_places.value(node.place) : workOut(node, spare);
    }
    const Value& workOut(const Node& node, Value& spare);

    const Value& item(const Node& node, Value& spare);
    double castToNumber(const Node& node);
    double calculate(const Node& node);
    bool decide(const Node& node);
    const Value& read(NodeId id) const { return m_places.value(m_program.node(id).place); }
    const Primitive& prepare(int call)
    {
        const PrimitiveCall& prepared = m_program.calls[size_t(call)];
        m_call.m_arguments = prepared.arguments.data();
        return *prepared.primitive;
    }

    BlockCall& m_call;
    const Places& m_places;
    const Program& m_program;
};

} // namespace windfall
