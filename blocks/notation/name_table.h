#pragma once

#include <QHash>
#include <QSet>

namespace windfall::notation {

// The variables, or the lists, of a text and of the sprite that it is for. It picks one spelling
// where they differ only in case.
class NameTable {
public:
    // In rising order of authority.
    enum class Standing { Read, Set, Known };

    void add(const QString& name, Standing standing)
    {
        m_spellings[name] = std::max(m_spellings.value(name, standing), standing);
        if (standing == Standing::Set)
            m_setInText.insert(name);
        const auto best = m_bestSpellings.constFind(name.toCaseFolded());
        if (best == m_bestSpellings.constEnd() || m_spellings.value(*best) < standing)
            m_bestSpellings.insert(name.toCaseFolded(), name);
    }

    QString resolve(const QString& name) const
    {
        const QString best = m_bestSpellings.value(name.toCaseFolded(), name);
        const bool areBothSet = isSetInText(name) && isSetInText(best);
        return areBothSet || m_spellings.value(name, Standing::Read) == Standing::Known ? name : best;
    }

    bool contains(const QString& name) const { return m_bestSpellings.contains(name.toCaseFolded()); }
    bool containsExactly(const QString& name) const { return m_spellings.contains(name); }
    // Whether, spelt just so, it already exists or the text gives it a value.
    bool hasValue(const QString& name) const
    {
        return m_spellings.value(name, Standing::Read) != Standing::Read;
    }
    bool isSetInText(const QString& name) const { return m_setInText.contains(name); }

private:
    QHash<QString, Standing> m_spellings;
    QHash<QString, QString> m_bestSpellings; // By folded case.
    QSet<QString> m_setInText;
};

} // namespace windfall::notation
