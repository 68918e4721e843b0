#pragma once

#include "blocks/catalogue.h"
#include "blocks/language/label.h"

#include <QMap>
#include <QStringList>

namespace windfall {

// The words on blocks in one language, read from a file in this folder when first needed.
// Whatever a file leaves out is in English, so a new category works before it is translated.
class BlockLanguage {
public:
    enum class Keyword { Define, Else, End, WithoutScreenRefresh };

    // Another way to write a block, which is read but never shown.
    struct Alias {
        QString opcode;
        QString label;
        QMap<QString, QString> fixedValues; // Of the arguments that the wording settles.
    };

    static const BlockLanguage& english();
    // Both with English first.
    static const QStringList& codes();
    static const QList<BlockLanguage>& all();
    // The nearest to a locale's name, such as "zh_TW", "zh-Hant" or "zh_HK". Else English.
    static const BlockLanguage& forLocale(const QString& locale);

    const QString& code() const { return m_code; } // "en", "zh_TW", "zh_CN"
    const QString& name() const { return m_name; } // In the language itself.
    bool isRightToLeft() const { return m_isRightToLeft; }

    // With %1, %2, ... and icons as in BlockSpec::label, in this language's order. See splitLabel().
    QString label(const BlockSpec& spec) const;
    // For a block that no catalogue has: Scratch's label with its arguments by name, as in "speak [WORDS]",
    // or else the words that the opcode is made of.
    QString labelOfLacking(const QString& opcode) const;
    QString menuLabel(const MenuItem& item) const;
    // What a menu shows while it holds `value`: a fixed item's label, or else the value itself.
    QString menuLabel(const Menu& menu, const QString& value) const;
    QString categoryName(const Category& category) const;
    // "Define" has a %1 for the signature, before or after its words.
    QString keyword(Keyword keyword) const { return keywordSpellings(keyword).value(0); }
    // What a text slot holds in the palette: "Hello!".
    QString initialText(const Argument& argument) const;

    // For reading text. Spellings start with today's.
    QStringList keywordSpellings(Keyword keyword) const;
    const QHash<QString, QStringList>& menuSpellings() const { return m_menuSpellings; }
    const QList<Alias>& aliases() const { return m_aliases; }

private:
    explicit BlockLanguage(const QString& code);

    QString m_code;
    QString m_name;
    bool m_isRightToLeft;
    QHash<QString, QString> m_labels;
    QHash<QString, QString> m_labelsOfLacking;
    QHash<QString, QString> m_categoryNames;
    QHash<QString, QString> m_initialTexts;
    QHash<QString, QStringList> m_keywords;
    QHash<QString, QStringList> m_menuSpellings; // By English label.
    QList<Alias> m_aliases;
};

} // namespace windfall
