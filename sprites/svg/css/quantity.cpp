#include "sprites/svg/css/quantity.h"

#include "sprites/svg/css/css_text.h"
#include "sprites/svg/number_scanner.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace windfall::svg {
namespace {

constexpr int deepestSum = 16;

std::optional<Quantity> unitNamed(QStringView name, const Measures& measures)
{
    using enum Quantity::Kind;
    const std::pair<QStringView, Quantity> units[] = {
        {u"", {1, Number}},
        {u"px", {1, Length}},
        {u"%",
         measures.wholeLength ? Quantity{*measures.wholeLength / 100, Length} : Quantity{1, Percentage}},
        {u"em", {measures.fontSize, Length}},
        {u"ex", {measures.fontSize / 2, Length}},
        {u"ch", {measures.fontSize / 2, Length}},
        {u"rem", {16, Length}},
        {u"pt", {96.0 / 72, Length}},
        {u"pc", {16, Length}},
        {u"in", {96, Length}},
        {u"cm", {96 / 2.54, Length}},
        {u"mm", {96 / 25.4, Length}},
        {u"q", {96 / 101.6, Length}},
        {u"deg", {1, Angle}},
        {u"grad", {0.9, Angle}},
        {u"rad", {180 / std::numbers::pi, Angle}},
        {u"turn", {360, Angle}}};
    for (const auto& [known, unit] : units) {
        if (isWord(name, known))
            return unit;
    }
    return std::nullopt;
}

std::optional<Quantity> combined(Quantity left, QChar sign, Quantity right)
{
    using enum Quantity::Kind;
    if (sign == u'*' && (left.kind == Number || right.kind == Number))
        return Quantity{left.value * right.value, left.kind == Number ? right.kind : left.kind};
    if (sign == u'/' && (right.kind == Number || right.kind == left.kind))
        return Quantity{left.value / right.value, right.kind == Number ? left.kind : Number};
    if ((sign == u'+' || sign == u'-') && left.kind == right.kind)
        return Quantity{sign == u'+' ? left.value + right.value : left.value - right.value, left.kind};
    return std::nullopt;
}

class Calculator {
public:
    explicit Calculator(const Measures& measures) : m_measures(measures) {}

    std::optional<Quantity> value(QStringView text, int depth) const
    {
        NumberScanner scanner(text);
        if (const std::optional<double> number = scanner.number()) {
            const std::optional<Quantity> unit = unitNamed(scanner.rest(), m_measures);
            return unit ? std::optional(Quantity{*number * unit->value, unit->kind}) : std::nullopt;
        }
        for (const auto& [name, number] : m_measures.names) {
            if (isWord(text, name))
                return Quantity{number};
        }
        if (depth > 0 && isWord(text, u"pi"))
            return Quantity{std::numbers::pi};
        const std::optional<CssFunction> function = parseFunction(text);
        return function && depth < deepestSum ? result(*function, depth) : std::nullopt;
    }

private:
    std::optional<Quantity> result(const CssFunction& function, int depth) const
    {
        QList<Quantity> values;
        for (const QStringView argument : splitOutside(function.arguments, u',')) {
            const std::optional<Quantity> next = sum(argument, depth + 1);
            if (!next || next->kind != values.value(0, *next).kind)
                return std::nullopt;
            values.append(*next);
        }
        if (values.size() == 1 && (function.name == u"calc" || (function.name.isEmpty() && depth > 0)))
            return values[0];
        if (function.name == u"min")
            return std::ranges::min(values, {}, &Quantity::value);
        if (function.name == u"max")
            return std::ranges::max(values, {}, &Quantity::value);
        if (function.name == u"clamp" && values.size() == 3)
            return Quantity{std::max(values[0].value, std::min(values[1].value, values[2].value)),
                            values[0].kind};
        return std::nullopt;
    }

    // A plus or minus between terms has a space after it, which tells it from a number's sign.
    std::optional<Quantity> sum(QStringView text, int depth) const
    {
        return chain(
            text,
            [](QStringView rest) {
                qsizetype at = findOutside(rest, u"+-");
                while (at + 1 < rest.size() && !rest[at + 1].isSpace())
                    at = findOutside(rest, u"+-", at + 1);
                return at;
            },
            [&](QStringView term) { return product(term, depth); });
    }

    std::optional<Quantity> product(QStringView text, int depth) const
    {
        return chain(
            text, [](QStringView rest) { return findOutside(rest, u"*/"); },
            [&](QStringView factor) { return value(factor, depth); });
    }

    template <typename FindSign, typename Read>
    static std::optional<Quantity> chain(QStringView text, const FindSign& findSign, const Read& read)
    {
        qsizetype end = findSign(text);
        std::optional<Quantity> total = read(text.left(end).trimmed());
        while (total && end < text.size()) {
            const QChar sign = text[end];
            text = text.mid(end + 1);
            end = findSign(text);
            const std::optional<Quantity> next = read(text.left(end).trimmed());
            total = next ? combined(*total, sign, *next) : std::nullopt;
        }
        return total;
    }

    const Measures& m_measures;
};

std::optional<double> valueOfKind(const std::optional<Quantity>& quantity, Quantity::Kind kind)
{
    if (quantity
        && (quantity->kind == kind || (quantity->kind == Quantity::Kind::Number && quantity->value == 0)))
        return quantity->value;
    return std::nullopt;
}

} // namespace

std::optional<Quantity> parseQuantity(QStringView text, const Measures& measures)
{
    const std::optional<Quantity> quantity = Calculator(measures).value(text.trimmed(), 0);
    return quantity && std::isfinite(quantity->value) ? quantity : std::nullopt;
}

std::optional<double> parseCssLength(QStringView text, std::optional<double> wholeLength, double fontSize)
{
    return valueOfKind(parseQuantity(text, {wholeLength, fontSize}), Quantity::Kind::Length);
}

std::optional<double> parseCssAngle(QStringView text)
{
    return valueOfKind(parseQuantity(text), Quantity::Kind::Angle);
}

std::optional<double> parseAmount(QStringView text, double whole, const Measures& measures)
{
    const std::optional<Quantity> quantity = parseQuantity(text, measures);
    if (quantity && quantity->kind == Quantity::Kind::Percentage)
        return quantity->value * whole / 100;
    return valueOfKind(quantity, Quantity::Kind::Number);
}

} // namespace windfall::svg
