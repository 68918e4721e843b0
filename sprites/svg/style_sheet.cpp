#include "sprites/svg/style_sheet.h"

#include "sprites/svg/svg_values.h"

#include <QRegularExpression>

#include <algorithm>

namespace windfall::svg {
namespace {

constexpr qint64 mostStyleSteps = 30'000'000;

// The part of a selector that speaks of one element, such as "path.dark".
struct SelectorStep {
    QString name;
    QString id;
    QStringList classes;
    bool needsParent = false; // The step before must be the parent, and not just any ancestor.
};

struct StyleRule {
    QList<SelectorStep> steps;
    int rank = 0;
    QList<CssProperty> declarations;
};

struct Ancestor {
    QString name;
    QString id;
    QStringList classes;

    bool matches(const SelectorStep& step) const
    {
        return (step.name.isEmpty() || step.name == name) && (step.id.isEmpty() || step.id == id)
               && std::ranges::all_of(step.classes,
                                      [this](const QString& one) { return classes.contains(one); });
    }
};

QString withoutComments(QStringView css)
{
    QString plain;
    for (qsizetype open = css.indexOf(u"/*"); open >= 0; open = css.indexOf(u"/*")) {
        plain += css.left(open);
        const qsizetype close = css.indexOf(u"*/", open + 2);
        css = close < 0 ? QStringView() : css.mid(close + 2);
    }
    return plain.append(css);
}

std::optional<StyleRule> parseSelector(QStringView text)
{
    static const QRegularExpression token(QStringLiteral(R"(\s*>\s*|\s+|[.#]?[\w-]+|.)"),
                                          QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longestSelector = 1000;
    if (text.isEmpty() || text.size() > longestSelector)
        return std::nullopt;
    StyleRule rule{.steps = {SelectorStep()}};
    for (const QRegularExpressionMatch& match : token.globalMatch(text.toString())) {
        const QString part = match.captured().trimmed();
        if (part.isEmpty() || part == u">") {
            rule.steps.append(SelectorStep{.needsParent = !part.isEmpty()});
        } else if (part[0] == u'#') {
            rule.steps.last().id = part.mid(1);
            rule.rank += 1 << 20;
        } else if (part[0] == u'.') {
            rule.steps.last().classes.append(part.mid(1));
            rule.rank += 1 << 10;
        } else if (part[0].isLetter()) {
            rule.steps.last().name = part;
            rule.rank += 1;
        } else if (part != u"*") {
            return std::nullopt;
        }
    }
    return rule;
}

qsizetype closingBrace(QStringView css, qsizetype open)
{
    qsizetype at = open;
    for (int depth = 0; at < css.size(); ++at) {
        depth += int(css[at] == u'{') - int(css[at] == u'}');
        if (depth == 0)
            break;
    }
    return at;
}

void parseRules(QStringView css, QList<StyleRule>& rules)
{
    for (qsizetype open = css.indexOf(u'{'); open >= 0 && rules.size() < mostElements;
         open = css.indexOf(u'{')) {
        const qsizetype close = closingBrace(css, open);
        const QStringView selectors = css.left(open).mid(css.left(open).lastIndexOf(u';') + 1);
        const QList<CssProperty> declarations = parseDeclarations(css.mid(open + 1, close - open - 1));
        for (const QStringView selector : selectors.tokenize(u',')) {
            if (auto rule = parseSelector(selector.trimmed()); rule && rules.size() < mostElements) {
                rule->declarations = declarations;
                rules.append(*rule);
            }
        }
        css = css.mid(close + 1);
    }
}

// Geometry written as CSS has a syntax of its own, and is rare enough to leave alone.
bool isPresentation(const QString& property)
{
    static const QRegularExpression known(QStringLiteral(
        "^(fill|stroke|font|text|stop|clip|marker|mask|color|opacity|display|visibility|overflow|filter|"
        "mix-blend|paint-order|letter-spacing|word-spacing|white-space)"));
    return known.match(property).hasMatch();
}

class Cascade {
public:
    Result<> apply(Element& root)
    {
        forEachElement(root, [this](const Element& element) {
            if (element.name == u"style")
                parseRules(withoutComments(element.textContent()), m_rules);
        });
        std::ranges::stable_sort(m_rules, {}, &StyleRule::rank);
        visit(root);
        if (m_steps > mostStyleSteps)
            return tooComplicated();
        return {};
    }

private:
    void visit(Element& element)
    {
        if (element.name.isEmpty() || m_steps > mostStyleSteps)
            return;
        m_ancestors.push_back(
            {element.name, element.value(u"id"), element.value(u"class").simplified().split(u' ')});
        QList<CssProperty> declarations;
        for (const StyleRule& rule : std::as_const(m_rules)) {
            if (matches(rule.steps, rule.steps.size() - 1, m_ancestors.size() - 1)
                && charge(rule.declarations))
                declarations += rule.declarations;
        }
        if (const auto own = parseDeclarations(element.value(u"style")); charge(own))
            declarations += own;
        std::ranges::stable_sort(declarations, {}, &CssProperty::isImportant);
        for (const CssProperty& declaration : std::as_const(declarations)) {
            constexpr qsizetype mostProperties = 300;
            if (isPresentation(declaration.property) && element.attributes.size() < mostProperties)
                element.set(declaration.property, declaration.value);
        }
        for (Element& child : element.children)
            visit(child);
        m_ancestors.pop_back();
    }

    bool charge(const QList<CssProperty>& declarations)
    {
        constexpr int stepsPerDeclaration = 10;
        m_steps += declarations.size() * stepsPerDeclaration;
        return m_steps <= mostStyleSteps;
    }

    bool matches(const QList<SelectorStep>& steps, qsizetype step, size_t depth)
    {
        m_steps += 1 + qint64(steps[step].classes.size()) * m_ancestors[depth].classes.size() / 4;
        if (m_steps > mostStyleSteps || !m_ancestors[depth].matches(steps[step]))
            return false;
        if (step == 0)
            return true;
        while (depth-- > 0) {
            if (matches(steps, step - 1, depth))
                return true;
            if (steps[step].needsParent)
                break;
        }
        return false;
    }

    QList<StyleRule> m_rules;
    std::vector<Ancestor> m_ancestors;
    qint64 m_steps = 0;
};

} // namespace

Result<> applyStyleSheets(Element& root)
{
    return Cascade().apply(root);
}

} // namespace windfall::svg
