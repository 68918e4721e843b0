#pragma once

#include "blocks/language/block_language.h"
#include "blocks/notation/syntax.h"

#include <QSet>

#include <map>

namespace windfall::notation {

// One way to write a block.
struct Phrase {
    const BlockSpec* spec = nullptr;
    QList<int> arguments; // For each slot, in the order written, its index in the row's arguments.
    QMap<QString, QString> fixedValues;

    bool operator==(const Phrase&) const = default;
};

// Every wording of every block of a catalogue, in all languages at once. Labels are found by their keys;
// where several blocks share a key, what stands in the slots decides.
class Phrasebook {
public:
    struct Choice {
        QString value;
        bool isExact = false; // Spelt just as some language has it.
    };

    explicit Phrasebook(const Catalogue& catalogue);

    const Catalogue& catalogue() const { return m_catalogue; }

    // The block that fits best, or null. In brackets, only reporters fit.
    const Phrase* choose(const Piece& piece) const;
    qsizetype countWithKey(const QString& key) const;
    // Whether this is, letter for letter, the label of a reporter without slots.
    bool isReporterLabel(const QString& words) const { return m_reporterLabels.contains(words); }
    // Whether a line with this key is a block of a stack, "else" or "end", and whether a longer one may be.
    bool isStatement(const QString& key) const;
    bool startsKey(const QString& prefix) const;

    // The fixed item of the argument's menu that this spells.
    std::optional<Choice> menuChoice(const Argument& argument, const QString& spelling) const;

    bool isKeyword(const QString& key, BlockLanguage::Keyword keyword) const;
    // The length of "define" at the start of these words. Zero if they start otherwise.
    qsizetype defineLength(QStringView words) const;
    bool mentionsWarp(QStringView words) const;

    // The category that a hint such as "events" names. Empty if it names none.
    QString categoryOfHint(const QString& word) const;
    QString hintedCategory(const Hints& hints) const;
    static QString hintForCategory(const QString& category);
    // Whether a word after "::" means anything, here or to the forums.
    bool isHint(const QString& word) const;
    // The first of the hints that does not. Empty if all do.
    QString unknownHint(const Hints& hints) const;

private:
    void addLabel(const BlockSpec& spec, const QString& label,
                  const QMap<QString, QString>& fixedValues = {});
    void addMenu(const Argument& argument);
    std::optional<int> slotCost(const Argument& argument, const Piece& slot) const;
    std::optional<int> cost(const Phrase& phrase, const Piece& piece) const;

    const Catalogue& m_catalogue;
    std::map<QString, QList<Phrase>> m_phrases;
    QSet<QString> m_reporterLabels;
    QHash<const Argument*, QHash<QString, QString>> m_exactChoices;
    QHash<const Argument*, QHash<QString, QString>> m_looseChoices;
    QMap<BlockLanguage::Keyword, QSet<QString>> m_keywords;
};

bool isReporterShape(Shape shape);

} // namespace windfall::notation
