#include "sprites/svg/css/style_rules.h"

#include "sprites/svg/css/css_text.h"
#include "sprites/svg/css/properties.h"
#include "sprites/svg/svg_fonts.h"

#include <algorithm>

namespace windfall::svg {
namespace {

constexpr int deepestAtRule = 8;

// None if it asks about something else than the kind of screen and the user's wishes.
std::optional<bool> isMediumOurs(QStringView query)
{
    bool isOurs = true;
    bool isNegated = false;
    for (const QStringView word : wordsOf(query)) {
        if (isWord(word, u"not"))
            isNegated = true;
        else if (isWord(word, u"print") || isWord(word, u"speech"))
            isOurs = false;
        else if (word.startsWith(u"(prefers-"))
            isOurs = isOurs && (word.contains(u"light") || word.contains(u"no-preference"));
        else if (word.startsWith(u'('))
            return std::nullopt;
    }
    return isOurs != isNegated;
}

bool isForeignFont(QStringView fontFace)
{
    const QList<CssProperty> declarations = parseDeclarations(fontFace);
    return fontFace.contains(u"data:") && std::ranges::none_of(declarations, [](CssProperty one) {
               return one.property == u"font-family"
                      && scratchFontNames().contains(one.value.remove(u'"').remove(u'\''));
           });
}

class RuleReader {
public:
    RuleReader(StyleRules& result, StyleBudget& budget) : m_result(result), m_budget(budget) {}

    void read(QStringView css, int depth = 0, bool isInLayer = false)
    {
        for (qsizetype open = 0; (open = findOutside(css, u"{;")) < css.size() && m_budget.spend(1);) {
            const QStringView head = css.left(open).trimmed();
            const qsizetype close = css[open] == u';' ? open : findOutside(css, u"}", open + 1);
            if (close > open && head.startsWith(u'@'))
                readAtRule(head, css.mid(open + 1, close - open - 1), depth + 1, isInLayer);
            else if (close > open)
                readRule(head, css.mid(open + 1, close - open - 1), isInLayer);
            css = css.mid(close + 1);
        }
    }

private:
    void readAtRule(QStringView head, QStringView body, int depth, bool isInLayer)
    {
        const QStringView name = head.left(findOutside(head, u" \t\n("));
        const QStringView condition = head.mid(name.size()).trimmed();
        if (depth > deepestAtRule || isWord(name, u"@container") || isWord(name, u"@scope"))
            m_result.undrawn |= Undrawn::StyleRules;
        else if (isWord(name, u"@layer"))
            read(body, depth, true);
        else if ((isWord(name, u"@media") && isForOurMedium(condition))
                 || (isWord(name, u"@supports") && !condition.startsWith(u"not")))
            read(body, depth, isInLayer);
        else if (isWord(name, u"@font-face") && isForeignFont(body))
            m_result.undrawn |= Undrawn::OwnFonts;
    }

    bool isForOurMedium(QStringView queries)
    {
        return std::ranges::any_of(splitOutside(queries.left(longestValue), u','), [this](QStringView query) {
            const std::optional<bool> isOurs = isMediumOurs(query);
            if (!isOurs)
                m_result.undrawn |= Undrawn::StyleRules;
            return isOurs.value_or(false);
        });
    }

    void readRule(QStringView selectors, QStringView body, bool isInLayer)
    {
        if (findOutside(body, u"{") < body.size()) // A rule inside the rule.
            m_result.undrawn |= Undrawn::StyleRules;
        QList<CssProperty> declarations = parseDeclarations(body);
        declarations.removeIf(std::not_fn(isUsable));
        if (declarations.isEmpty() || !m_budget.spend(selectors.size() * stepsPerSelectorCharacter))
            return;
        for (const QStringView text : splitOutside(selectors, u',')) {
            if (std::optional<Selector> selector = Selector::parse(text))
                m_result.rules.push_back({std::move(*selector), declarations, isInLayer});
            else
                m_result.undrawn |= Undrawn::StyleRules;
        }
    }

    static constexpr int stepsPerSelectorCharacter = 20; // For the memory that it takes.

    StyleRules& m_result;
    StyleBudget& m_budget;
};

} // namespace

StyleRules StyleRules::of(const Element& root, StyleBudget& budget)
{
    StyleRules result;
    forEachElement(root, [&](const Element& element) {
        if (element.name == u"style")
            RuleReader(result, budget).read(withoutComments(element.textContent()));
    });
    std::ranges::stable_sort(result.rules, {}, [](const StyleRule& rule) {
        return std::pair(!rule.isInLayer, rule.selector.specificity());
    });
    return result;
}

} // namespace windfall::svg
