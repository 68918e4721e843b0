#pragma once

#include "blocks/notation/phrase_index.h"
#include "blocks/notation/syntax.h"

namespace windfall::notation {

// The wordings of a catalogue's blocks, in some languages at once. Labels are found by their keys. Where
// several blocks share a key, what stands in the slots decides, and after that the order of the languages.
class Phrasebook {
public:
    struct Choice {
        QString value;
        bool isExact = false; // Spelt just as some language has it.
    };

    // In all languages.
    explicit Phrasebook(const Catalogue& catalogue);
    Phrasebook(const Catalogue& catalogue, QList<const PhraseIndex*> languages);

    const Catalogue& catalogue() const { return m_catalogue; }
    const QList<const PhraseIndex*>& languages() const { return m_languages; }

    // The block that fits best, or null. In brackets, only reporters fit.
    const Phrase* choose(const Piece& piece) const;
    // Whether no other wording fits as well, so that neither the choice of languages nor their order matters.
    bool isSure(const Piece& piece) const;
    bool hasKey(const QString& key) const;
    // Whether this is, letter for letter, the label of a reporter without slots.
    bool isReporterLabel(const QString& words) const;
    // Whether a line with this key is a block of a stack, "else" or "end", and whether a longer one may be.
    bool isStatement(const QString& key) const;
    bool startsKey(const QString& prefix) const;

    // The fixed item of the argument's menu that this spells, or the colour that it names.
    std::optional<Choice> menuChoice(const Argument& argument, const QString& spelling) const;
    // Whether it spells this value, and no other in any of the languages.
    bool spellsOnly(const Argument& argument, const QString& spelling, const QString& value) const;

    bool isKeyword(const QString& key, BlockLanguage::Keyword keyword) const;
    // The parts of a line without its word for "define". None if it neither starts nor ends with one.
    std::optional<QList<Piece>> signatureIn(const Piece& line) const;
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
    QList<const Phrase*> cheapest(const Piece& piece) const;
    QList<Choice> menuChoices(const Argument& argument, const QString& spelling) const;
    std::optional<int> slotCost(const Argument& argument, const Piece& slot) const;
    std::optional<int> cost(const Phrase& phrase, const Piece& piece) const;

    const Catalogue& m_catalogue;
    QList<const PhraseIndex*> m_languages;
};

} // namespace windfall::notation
