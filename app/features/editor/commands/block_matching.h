#pragma once

#include "app/features/editor/names/choices.h"

namespace windfall {

// Finds the blocks that a few typed words mean. A word is the start of one on the label, in the user's
// language or in English, or of a choice in a menu ("sin"), or else it fills the next slot ("move 20").
// The whole name of a variable, or of another reporter that takes no values, puts that in the slot.
// So does a sum or a comparison of such names and numbers: "change x by vx * 2".
class BlockMatcher {
public:
    BlockMatcher(const Project& project, const Sprite& sprite, const Catalogue& catalogue,
                 const BlockLanguage& language)
        : m_project(project), m_sprite(sprite), m_catalogue(catalogue), m_language(language)
    {
    }

    // The best first. Among equals, `offered` keeps its order.
    Stack matches(const Stack& offered, const QString& typed) const;

private:
    struct Match {
        Block block;
        int doubt = 0;
        bool isNamed = false; // Some word meant this block, and did not just fill a slot.
    };

    // A typed word, and the reporter with the longest name that starts there, if there is one.
    struct Word {
        QString text;
        std::optional<Block> reporter;
        qsizetype nameLength = 1; // In words.
    };

    QList<Word> readWords(const Stack& offered, const QString& typed) const;
    QList<Word> withSumsJoined(QList<Word> words) const;
    std::optional<Match> matchInEitherLanguage(const Block& block, const QList<Word>& words) const;
    std::optional<Match> match(const Block& block, const QList<Word>& words,
                               const BlockLanguage& language) const;
    QStringList labelWords(const Block& block, const BlockLanguage& language) const;
    bool isOwnWord(const Block& block, QStringList label, const QList<Argument>& open, const QString& word,
                   const BlockLanguage& language) const;
    qsizetype chooseFromMenu(Match& match, QList<Argument>& open, const QList<Word>& words,
                             const BlockLanguage& language) const;

    const Project& m_project;
    const Sprite& m_sprite;
    const Catalogue& m_catalogue;
    const BlockLanguage& m_language;
};

} // namespace windfall
