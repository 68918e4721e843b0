#pragma once

#include "sprites/svg/css/selector.h"

#include <QHash>

namespace windfall::svg {

// The CSS variables of one element, in front of those that it inherits.
class Variables {
public:
    // `outer` is null for the root.
    Variables(Variables* outer, StyleBudget& budget) : m_outer(outer), m_budget(budget) {}

    // All are declared before any is used.
    void declare(const QString& name, const QString& value);
    // With each var() replaced. None if one has neither a value nor a fallback, or the text grows too long.
    std::optional<QString> substituted(QStringView text, int depth = 0);

private:
    struct Variable {
        std::optional<QString> value;
        bool isWorkedOut = false;
    };

    std::optional<QString> valueOf(const QString& name, int depth);

    Variables* m_outer;
    StyleBudget& m_budget;
    QHash<QString, Variable> m_own;
    QStringList m_beingWorkedOut;
    QStringList m_circular;
};

} // namespace windfall::svg
