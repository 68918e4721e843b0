#include "sprites/svg/css/selector.h"

#include "sprites/svg/css/css_text.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace windfall::svg {
namespace {

constexpr qsizetype longestSelector = 1000;
constexpr int nameSpecificity = 1;
constexpr int classSpecificity = 1 << 10;
constexpr int idSpecificity = 1 << 20;

using SeatTest = std::function<bool(const Seat&, StyleBudget&)>;

QString takeName(QStringView& text)
{
    QString name;
    for (; !text.isEmpty(); text = text.mid(1)) {
        if (text[0] == u'\\' && text.size() > 1)
            text = text.mid(1);
        else if (!text[0].isLetterOrNumber() && text[0] != u'-' && text[0] != u'_' && text[0].unicode() < 128)
            break;
        name += text[0];
    }
    return name;
}

// `text` starts with the opening bracket.
QStringView takeBracketed(QStringView& text, QStringView closing)
{
    const qsizetype close = findOutside(text, closing, 1);
    return std::exchange(text, text.mid(close + 1)).mid(1, close - 1).trimmed();
}

bool isAttributeMatch(const QString& value, QChar way, const QString& wanted, Qt::CaseSensitivity cases)
{
    switch (way.unicode()) {
    case u'~':
        return value.simplified().split(u' ').contains(wanted, cases);
    case u'|':
        return (value + u'-').startsWith(wanted + u'-', cases);
    case u'^':
        return value.startsWith(wanted, cases);
    case u'$':
        return value.endsWith(wanted, cases);
    case u'*':
        return value.contains(wanted, cases);
    default:
        return value.compare(wanted, cases) == 0;
    }
}

SeatTest attributeTest(QStringView text)
{
    static const QRegularExpression form(
        QStringLiteral("^([\\w-]+)\\s*(?:([~|^$*]?=)\\s*(?|'(.*)'|\"(.*)\"|([\\w-]+))\\s*(i?))?$"));
    const QRegularExpressionMatch match = form.match(text.toString());
    if (!match.hasMatch())
        return {};
    const Qt::CaseSensitivity cases = match.capturedLength(4) > 0 ? Qt::CaseInsensitive : Qt::CaseSensitive;
    return [name = match.captured(1), way = match.captured(2), wanted = match.captured(3),
            cases](const Seat& seat, StyleBudget& budget) {
        const QString value = seat.element->value(name);
        return budget.spend(seat.element->attributes.size() + value.size()) && seat.element->has(name)
               && (way.isEmpty() || isAttributeMatch(value, way[0], wanted, cases));
    };
}

// `kind` is what follows "nth-", and `formula` is like "2n+1".
SeatTest rankTest(QStringView kind, QStringView formula)
{
    static const QRegularExpression form(QStringLiteral("^(?:([+-]?)(\\d{0,6})(n))?([+-]?\\d{1,6})?$"));
    const QString plain =
        formula.toString().toLower().remove(u' ').replace("odd", "2n+1").replace("even", "2n");
    const QRegularExpressionMatch match = form.match(plain);
    const bool isOfKind = kind.endsWith(u"of-type");
    if (!match.hasMatch() || !(isOfKind || kind.endsWith(u"child")))
        return {};
    const int stride = match.capturedLength(2) > 0 ? match.captured(2).toInt() : int(match.capturedLength(3));
    return
        [isOfKind, isFromLast = kind.startsWith(u"last"), step = match.captured(1) == u"-" ? -stride : stride,
         first = match.captured(4).toInt()](const Seat& seat, StyleBudget&) {
            const Seat::Rank& rank = isOfKind ? seat.amongItsKind : seat.amongAll;
            const int past = (isFromLast ? rank.fromLast : rank.fromFirst) - first;
            return step == 0 ? past == 0 : past % step == 0 && past / step >= 0;
        };
}

SeatTest plainPseudoClassTest(QStringView name)
{
    // Nobody points at a picture or types into it.
    constexpr QStringView neverSo[] = {u"hover",   u"active", u"focus",  u"focus-visible", u"focus-within",
                                       u"visited", u"link",   u"target", u"checked",       u"disabled",
                                       u"host",    u"before", u"after"};
    if (std::ranges::find(neverSo, name) != std::end(neverSo))
        return [](const Seat&, StyleBudget&) { return false; };
    if (name == u"root")
        return [](const Seat& seat, StyleBudget&) { return !seat.parent; };
    if (name == u"only-child" || name == u"only-of-type") {
        return [isOfKind = name == u"only-of-type"](const Seat& seat, StyleBudget&) {
            const Seat::Rank& rank = isOfKind ? seat.amongItsKind : seat.amongAll;
            return rank.fromFirst == 1 && rank.fromLast == 1;
        };
    }
    return name.startsWith(u"first-") || name.startsWith(u"last-") ? rankTest(name, u"1") : SeatTest();
}

} // namespace

Seat Seat::of(const Element& element)
{
    return {.element = &element,
            .id = element.value(u"id"),
            .classes = element.value(u"class").simplified().split(u' ', Qt::SkipEmptyParts)};
}

std::vector<Seat> Seat::childSeats() const
{
    std::vector<Seat> seats;
    QHash<QString, int> counts;
    for (const Element& child : element->children) {
        if (child.name.isEmpty())
            continue;
        Seat& seat = seats.emplace_back(of(child));
        seat.amongAll.fromFirst = int(seats.size());
        seat.amongItsKind.fromFirst = ++counts[child.name];
    }
    const Seat* before = nullptr;
    for (Seat& seat : seats) {
        seat.parent = this;
        seat.previous = std::exchange(before, &seat);
        seat.amongAll.fromLast = int(seats.size()) + 1 - seat.amongAll.fromFirst;
        seat.amongItsKind.fromLast = counts[seat.element->name] + 1 - seat.amongItsKind.fromFirst;
    }
    return seats;
}

std::optional<Selector> Selector::parse(QStringView text)
{
    if (text.isEmpty() || text.size() > longestSelector)
        return std::nullopt;
    Selector selector;
    selector.m_steps.emplace_back();
    while (!text.isEmpty()) {
        if (text[0].isSpace() || QStringView(u">+~").contains(text[0])) {
            if (!selector.m_steps.back().tests.empty())
                selector.m_steps.emplace_back();
            if (!text[0].isSpace())
                selector.m_steps.back().combinator = text[0];
            text = text.mid(1);
        } else if (Test test = selector.takeTest(text)) {
            selector.m_steps.back().tests.push_back(std::move(test));
        } else {
            return std::nullopt;
        }
    }
    return selector.m_steps.back().tests.empty() ? std::nullopt : std::optional(std::move(selector));
}

Selector::Test Selector::takeTest(QStringView& text)
{
    const QChar mark = text[0];
    if (mark == u':')
        return takePseudoClass(text);
    if (mark == u'[') {
        m_specificity += classSpecificity;
        return attributeTest(takeBracketed(text, u"]"));
    }
    text = text.mid(QStringView(u"*#.").contains(mark) ? 1 : 0);
    if (mark == u'*')
        return [](const Seat&, StyleBudget&) { return true; };
    const QString name = takeName(text);
    if (name.isEmpty())
        return {};
    m_specificity += mark == u'#' ? idSpecificity : mark == u'.' ? classSpecificity : nameSpecificity;
    if (mark == u'#')
        return [name](const Seat& seat, StyleBudget&) { return seat.id == name; };
    if (mark == u'.')
        return [name](const Seat& seat, StyleBudget& budget) {
            return budget.spend(seat.classes.size() / 4) && seat.classes.contains(name);
        };
    return [name](const Seat& seat, StyleBudget&) { return seat.element->name == name; };
}

Selector::Test Selector::takePseudoClass(QStringView& text)
{
    const bool isPartOfElement = text.startsWith(u"::");
    text = text.mid(isPartOfElement ? 2 : 1);
    const QString name = takeName(text).toLower();
    if (isPartOfElement)
        return [](const Seat&, StyleBudget&) { return false; };
    if (name == u"is" || name == u"not" || name == u"where")
        return text.startsWith(u'(') ? anyOfTest(name, takeBracketed(text, u")")) : Test();
    m_specificity += classSpecificity;
    if (name.startsWith(u"nth-") && text.startsWith(u'('))
        return rankTest(QStringView(name).mid(4), takeBracketed(text, u")"));
    return plainPseudoClassTest(name);
}

Selector::Test Selector::anyOfTest(QStringView name, QStringView selectors)
{
    std::vector<Selector> choices;
    for (const QStringView text : splitOutside(selectors, u',')) {
        std::optional<Selector> choice = parse(text);
        if (!choice)
            return {};
        choices.push_back(std::move(*choice));
    }
    if (name != u"where")
        m_specificity += std::ranges::max_element(choices, {}, &Selector::specificity)->specificity();
    return [choices = std::move(choices), isNot = name == u"not"](const Seat& seat, StyleBudget& budget) {
        return std::ranges::any_of(choices,
                                   [&](const Selector& choice) { return choice.matches(seat, budget); })
               != isNot;
    };
}

bool Selector::matches(const Seat& seat, StyleBudget& budget) const
{
    return matchesFrom(m_steps.size() - 1, seat, budget);
}

bool Selector::matchesFrom(size_t step, const Seat& seat, StyleBudget& budget) const
{
    if (!std::ranges::all_of(m_steps[step].tests,
                             [&](const Test& test) { return budget.spend(1) && test(seat, budget); }))
        return false;
    if (step == 0)
        return true;
    const QChar combinator = m_steps[step].combinator;
    const auto next = combinator == u'+' || combinator == u'~' ? &Seat::previous : &Seat::parent;
    for (const Seat* other = seat.*next; other && budget.spend(0); other = other->*next) {
        if (matchesFrom(step - 1, *other, budget))
            return true;
        if (combinator == u'+' || combinator == u'>')
            break;
    }
    return false;
}

} // namespace windfall::svg
