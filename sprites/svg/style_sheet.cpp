#include "sprites/svg/style_sheet.h"

#include "sprites/svg/css/properties.h"
#include "sprites/svg/css/style_rules.h"
#include "sprites/svg/css/variables.h"

#include <algorithm>

namespace windfall::svg {
namespace {

bool hasVariables(const QString& value)
{
    return value.contains(u"var(", Qt::CaseInsensitive);
}

class Cascade {
public:
    Result<UndrawnSet> apply(Element& root)
    {
        m_sheet = StyleRules::of(root, m_budget);
        visit(Seat::of(root), {}, nullptr);
        if (!m_budget.spend(0))
            return tooComplicated();
        // Only now, since selectors must see the attributes as they were written.
        forEachElement(root, [this](Element& element) {
            if (const auto styled = m_styled.find(&element); styled != m_styled.end())
                element.attributes = std::move(*styled);
        });
        return m_sheet.undrawn;
    }

private:
    void visit(const Seat& seat, const Element& styledParent, Variables* inherited)
    {
        if (!m_budget.spend(0))
            return;
        const QList<CssProperty> declarations = declarationsFor(seat);
        Variables variables(inherited, m_budget);
        for (const CssProperty& declaration : declarations) {
            if (declaration.property.startsWith(u"--"))
                variables.declare(declaration.property, declaration.value);
        }
        Element styled{.name = seat.element->name, .attributes = seat.element->attributes};
        for (const auto& [name, value, isImportant] : declarations) {
            if (!name.startsWith(u"--"))
                applyProperty(styled, styledParent, name,
                              hasVariables(value) ? variables.substituted(value).value_or(QString()) : value);
        }
        if (!declarations.isEmpty())
            m_styled.insert(seat.element, styled.attributes);
        for (const Seat& child : seat.childSeats())
            visit(child, styled, &variables);
    }

    // From the weakest to the strongest.
    QList<CssProperty> declarationsFor(const Seat& seat)
    {
        QList<CssProperty> declarations;
        for (const auto& [name, value] : seat.element->attributes) {
            if (isPresentationAttribute(name)
                && (hasVariables(value) || value == u"inherit" || value == u"initial"))
                declarations.append({name, value});
        }
        for (const StyleRule& rule : m_sheet.rules) {
            if (rule.selector.matches(seat, m_budget) && charge(rule.declarations))
                declarations += rule.declarations;
        }
        if (QList<CssProperty> own = parseDeclarations(seat.element->value(u"style")); charge(own)) {
            own.removeIf(std::not_fn(isUsable));
            declarations += own;
        }
        std::ranges::stable_sort(declarations, {}, &CssProperty::isImportant);
        return declarations;
    }

    bool charge(const QList<CssProperty>& declarations)
    {
        constexpr int stepsPerDeclaration = 10;
        return std::ranges::all_of(declarations, [this](const CssProperty& declaration) {
            return m_budget.spend(stepsPerDeclaration + declaration.value.size() / 4);
        });
    }

    StyleBudget m_budget;
    StyleRules m_sheet;
    QHash<const Element*, QList<Attribute>> m_styled;
};

} // namespace

Result<UndrawnSet> applyStyleSheets(Element& root)
{
    return Cascade().apply(root);
}

} // namespace windfall::svg
