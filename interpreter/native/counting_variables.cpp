#include "interpreter/native/counting_variables.h"

#include <algorithm>
#include <map>

namespace windfall {
namespace {

class Tally {
public:
    explicit Tally(const Program& program) : m_program(program) {}

    void countIndexes(const Statement& statement)
    {
        if (statement.kind == Statement::Kind::Discard)
            return;
        credit(statement.index, 2 * weightOf(statement));
        creditItems(statement.index, 2 * weightOf(statement));
        creditItems(statement.value, 2 * weightOf(statement));
    }

    // What an index is worked out from, or compared with, must be an integer too.
    void countPartners(const Statement& statement)
    {
        if (statement.kind == Statement::Kind::Set && m_scores.contains(statement.place)) {
            if (isSum(statement.value))
                credit(statement.value, weightOf(statement));
            else
                m_scores[statement.place] -= 4 * weightOf(statement);
        } else if (statement.kind == Statement::Kind::Branch) {
            const Node& test = m_program.node(statement.value);
            if (isSum(test.left) && isSum(test.right) && (isCounted(test.left) || isCounted(test.right))) {
                credit(test.left, weightOf(statement));
                credit(test.right, weightOf(statement));
            }
        }
    }

    const std::map<Operand, double>& scores() const { return m_scores; }

private:
    double weightOf(const Statement& statement) const
    {
        return std::ldexp(1, m_program.sites[size_t(statement.site)].depth);
    }

    bool isSum(NodeId id) const
    {
        using enum Node::Kind;
        if (id == noNode)
            return false;
        const Node& node = m_program.node(id);
        if (const Value* constant = m_program.constantOf(node))
            return exactInteger(constant->quickNumber()).has_value();
        if (node.kind == Add || node.kind == Subtract || node.kind == Multiply)
            return isSum(node.left) && isSum(node.right);
        return node.kind == Read || node.kind == Length;
    }

    bool isCounted(NodeId id) const
    {
        bool isFound = false;
        m_program.forEachRead(id, [&](Operand variable) { isFound |= m_scores.contains(variable); });
        return isFound;
    }

    void credit(NodeId id, double weight)
    {
        if (isSum(id))
            m_program.forEachRead(id, [&](Operand variable) { m_scores[variable] += weight; });
    }

    void creditItems(NodeId id, double weight)
    {
        if (id == noNode)
            return;
        const Node& node = m_program.node(id);
        if (node.kind == Node::Kind::Item)
            credit(node.left, weight);
        creditItems(node.left, weight);
        creditItems(node.right, weight);
    }

    const Program& m_program;
    std::map<Operand, double> m_scores;
};

} // namespace

std::optional<qint64> exactInteger(double number)
{
    const bool isExact = std::abs(number) < std::ldexp(1, exactIntegerBits)
                         && std::bit_cast<quint64>(double(qint64(number))) == std::bit_cast<quint64>(number);
    return isExact ? std::optional(qint64(number)) : std::nullopt;
}

std::vector<Operand> countingVariables(const Program& program, int first, int last, const Places& now)
{
    Tally tally(program);
    for (int number = first; number <= last; ++number)
        tally.countIndexes(program.statement(number));
    for (int number = first; number <= last; ++number)
        tally.countPartners(program.statement(number));

    std::vector<Operand> variables;
    for (const auto& [variable, score] : tally.scores()) {
        if (score > 0 && exactInteger(now.quickNumber(variable)))
            variables.push_back(variable);
    }
    std::ranges::stable_sort(variables, std::greater(),
                             [&](Operand variable) { return tally.scores().at(variable); });
    return variables;
}

} // namespace windfall
