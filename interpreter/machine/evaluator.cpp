#include "interpreter/machine/evaluator.h"

#include "interpreter/machine/operations.h"
#include "interpreter/machine/run_limits.h"

namespace windfall {
namespace {

bool isLess(const Value& left, const Value& right)
{
    if (std::isunordered(left.quickNumber(), right.quickNumber()))
        return Value::compare(left, right) < 0;
    return left.quickNumber() < right.quickNumber();
}

Value joined(RunState& run, const Value& head, const Value& tail)
{
    return allowsJoin(run, head, tail) ? Value::joined(head, tail) : head;
}

} // namespace

bool Evaluator::truth(NodeId id)
{
    const Node& node = m_program.node(id);
    if (node.type == Node::Type::Boolean && node.kind != Node::Kind::Read)
        return decide(node);
    Value spare;
    return value(id, spare).toBoolean();
}

void Evaluator::discard(NodeId id)
{
    Value spare;
    value(id, spare);
}

void Evaluator::set(const Statement& statement)
{
    const Node& node = m_program.node(statement.value);
    Value& place = m_places.value(statement.place);
    switch (node.kind) {
    case Node::Kind::Report:
        place = report(node.call);
        break;

    case Node::Kind::LetterOf:
        place = letterOf(read(node.left).toNumber(), read(node.right));
        break;
    case Node::Kind::Join:
        place = joined(m_call.run, read(node.left), read(node.right));
        break;
    case Node::Kind::TextLength:
        place.setNumber(lengthOfText(read(node.left)));
        break;
    default:
        Value spare;
        place = value(statement.value, spare);
    }
}

void Evaluator::append(const Statement& statement)
{
    Value spare;
    const Value& tail = value(statement.value, spare);
    if (Value& head = m_places.value(statement.place); allowsJoin(m_call.run, head, tail))
        head.append(tail);
}

void Evaluator::changeList(const Statement& statement)
{
    Value spareIndex;
    Value spareItem;
    const Value& index = statement.index == noNode ? spareIndex : value(statement.index, spareIndex);
    const Value& item = statement.value == noNode ? spareItem : value(statement.value, spareItem);
    ValueList& list = m_places.list(statement.place);
    if (statement.kind == Statement::Kind::Add) {
        if (list.size() < longestScriptedList)
            list.append(item);
    } else if (statement.kind == Statement::Kind::Delete && Value::isOfWord(index.quickNumber())
               && index.isWord(u"all")) {
        list.clear();
    } else if (const qsizetype place = listPlace(index, list.size(), m_call.run.random); place >= 0) {
        if (statement.kind == Statement::Kind::Delete)
            list.removeAt(place);
        else
            list.replace(place, item);
    }
    list.allowQuickWrites();
    ++m_call.run.actions;
}

const Value& Evaluator::workOut(const Node& node, Value& spare)
{
    if (node.kind == Node::Kind::Item)
        return item(node, spare);
    return spare = node.type == Node::Type::Boolean ? Value(decide(node)) : Value(calculate(node));
}

const Value& Evaluator::item(const Node& node, Value& spare)
{
    const ValueList& list = m_places.list(node.place);
    const qsizetype place = listPlace(value(node.left, spare), list.size(), m_call.run.random);
    return place < 0 ? spare = Value::empty() : list.peek(place, spare);
}

double Evaluator::castToNumber(const Node& node)
{
    Value spare;
    return workOut(node, spare).toNumberOrNaN();
}

double Evaluator::calculate(const Node& node)
{
    using enum Node::Kind;
    if (node.kind == Length)
        return double(m_places.list(node.place).size());
    const double left = number(node.left);
    const double right = node.right == noNode ? 0 : number(node.right);
    switch (node.kind) {
    // clang-format off
    case Add:        return left + right;
    case Subtract:   return left - right;
    case Multiply:   return left * right;
    case Divide:     return left / right;
    case Modulo:     return modulo(left, right);
    case SquareRoot: return std::sqrt(left);
    case Absolute:   return std::abs(left);
    case Floor:      return std::floor(left);
    case Round:      return roundHalfUp(left);
    default:         return applyMaths(node.function, left);
        // clang-format on
    }
}

bool Evaluator::decide(const Node& node)
{
    using enum Node::Kind;
    if (node.kind == Not)
        return !truth(node.left);
    if (node.kind == And || node.kind == Or) {
        const bool left = truth(node.left);
        const bool right = truth(node.right);
        return node.kind == And ? left && right : left || right;
    }
    Value spareLeft;
    Value spareRight;
    const Value& left = value(node.left, spareLeft);
    const Value& right = value(node.right, spareRight);
    switch (node.kind) {
    // clang-format off
    case Less:    return isLess(left, right);
    case Greater: return isLess(right, left);
    case Below:   return left.toNumberOrNaN() < right.toNumberOrNaN();
    default:      return Value::equal(left, right);
        // clang-format on
    }
}

} // namespace windfall
