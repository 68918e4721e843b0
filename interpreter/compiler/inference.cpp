#include "interpreter/compiler/inference.h"

#include "interpreter/primitives/primitives.h"

#include <algorithm>

namespace windfall {
namespace {

Node::Type typeOf(const Program& program, const Node& node)
{
    using enum Node::Kind;
    switch (node.kind) {
    case Read: {
        const Value* constant = program.constantOf(node);
        if (constant && constant->kind() == Value::Kind::Boolean)
            return Node::Type::Boolean;
        return constant && constant->isNumber() ? Node::Type::Number : Node::Type::Value;
    }
    case Item:
    case LetterOf:
    case Join:
    case Report:
        return Node::Type::Value;
    case Less:
    case Greater:
    case Below:
    case Equal:
    case And:
    case Or:
    case Not:
        return Node::Type::Boolean;
    case Let:
        return program.node(node.right).type;
    default:
        return Node::Type::Number;
    }
}

// Whether it has a quick number, given that its children have.
bool worksOnQuickNumbers(const Program& program, const Node& node)
{
    using enum Node::Kind;
    const auto isBoolean = [&](NodeId id) {
        return id == noNode || program.node(id).type == Node::Type::Boolean;
    };
    switch (node.kind) {
    case Read:
        return !program.constantOf(node) || !std::isnan(program.constantOf(node)->quickNumber());
    case And:
    case Or:
    case Not:
        return isBoolean(node.left) && isBoolean(node.right); // The text "0.0" is 0, and true.
    case LetterOf:
    case Join:
    case TextLength:
    case Report:
    case Let:
        return false;
    default:
        return true;
    }
}

bool leavesOwnTraces(const Program& program, const Node& node)
{
    if (node.kind == Node::Kind::Report)
        return program.calls[size_t(node.call)].primitive->leavesTraces;
    return node.kind == Node::Kind::Item && mayBeRandomIndex(program, node.left);
}

} // namespace

Node withInferences(const Program& program, Node node)
{
    constexpr Node absent{.isQuick = true};
    const Node& left = node.left == noNode ? absent : program.node(node.left);
    const Node& right = node.right == noNode ? absent : program.node(node.right);
    const int held = left.held == right.held ? left.held + 1 : std::max(left.held, right.held);
    node.held = node.kind == Node::Kind::Read ? 0 : quint8(held);
    node.type = typeOf(program, node);
    node.isQuick =
        left.isQuick && right.isQuick && held <= Node::mostHeld && worksOnQuickNumbers(program, node);
    node.needsStatements = left.needsStatements || right.needsStatements || node.kind >= Node::Kind::LetterOf;
    node.leavesTraces = left.leavesTraces || right.leavesTraces || leavesOwnTraces(program, node);
    return node;
}

bool mayBeRandomIndex(const Program& program, NodeId index)
{
    const Node& node = program.node(index);
    const Value* constant = program.constantOf(node);
    return node.type == Node::Type::Value && (!constant || std::isnan(constant->quickNumber()));
}

bool isQuick(const Program& program, const Statement& statement)
{
    const auto hasQuickNumber = [&](NodeId id) { return id != noNode && program.node(id).isQuick; };
    // What is only copied needs no number.
    const auto canBeCopied = [&](NodeId id) {
        return hasQuickNumber(id) || program.node(id).kind == Node::Kind::Read;
    };
    using enum Statement::Kind;
    switch (statement.kind) {
    case Set:
    case Add:
        return canBeCopied(statement.value);
    case Replace:
        return hasQuickNumber(statement.index) && canBeCopied(statement.value);
    case Delete:
    case Discard:
        return hasQuickNumber(statement.index);
    case SetCounter:
        return hasQuickNumber(statement.value);
    case Branch: {
        // Words are told apart by their keys.
        const Node& test = program.node(statement.value);
        return test.isQuick
               || (test.kind == Node::Kind::Equal && canBeCopied(test.left) && canBeCopied(test.right));
    }
    case Append:
    case Command:
    case Pause:
        return false;
    default:
        return true;
    }
}

} // namespace windfall
