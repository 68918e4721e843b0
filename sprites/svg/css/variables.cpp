#include "sprites/svg/css/variables.h"

#include "sprites/svg/css/css_text.h"
#include "sprites/svg/svg_values.h"

namespace windfall::svg {

void Variables::declare(const QString& name, const QString& value)
{
    if (isWord(value, u"inherit") || isWord(value, u"unset"))
        m_own.remove(name);
    else
        m_own.insert(name, {isWord(value, u"initial") ? std::nullopt : std::optional(value)});
}

std::optional<QString> Variables::substituted(QStringView text, int depth)
{
    constexpr int deepestVariable = 32;
    constexpr QStringView opening = u"var(";
    QString result;
    for (qsizetype at = 0; (at = text.indexOf(opening, 0, Qt::CaseInsensitive)) >= 0;) {
        result += text.left(at);
        text = text.mid(at + opening.size());
        const QStringView inside = text.left(findOutside(text, u")"));
        const qsizetype comma = findOutside(inside, u",");
        if (depth > deepestVariable || !m_budget.spend(inside.size()))
            return std::nullopt;
        std::optional<QString> value = valueOf(inside.left(comma).trimmed().toString(), depth + 1);
        if (!value && comma < inside.size())
            value = substituted(inside.mid(comma + 1), depth + 1);
        if (!value || !m_budget.spend(value->size()) || result.size() + value->size() > longestValue)
            return std::nullopt;
        result += *value + u' '; // A value never joins up with what follows it.
        text = text.mid(inside.size() + 1);
    }
    return result.append(text).trimmed();
}

std::optional<QString> Variables::valueOf(const QString& name, int depth)
{
    const auto found = m_own.find(name);
    if (found == m_own.end())
        return m_outer && m_budget.spend(1) ? m_outer->valueOf(name, depth) : std::nullopt;
    if (const qsizetype start = m_beingWorkedOut.indexOf(name); start >= 0) {
        m_circular += m_beingWorkedOut.mid(start);
        m_circular.removeDuplicates();
        return std::nullopt;
    }
    Variable& variable = *found;
    if (variable.value && !variable.isWorkedOut) {
        m_beingWorkedOut.append(name);
        const std::optional<QString> value = substituted(*variable.value, depth);
        m_beingWorkedOut.removeLast();
        variable = {m_circular.removeOne(name) ? std::nullopt : value, true};
    }
    return variable.value;
}

} // namespace windfall::svg
