#include "blocks/notation/text_languages.h"

#include <algorithm>

namespace windfall::notation {
namespace {

// The wordings of a text, each once, with the languages that have it.
class Evidence {
public:
    explicit Evidence(const Phrasebook& everyLanguage)
    {
        for (const PhraseIndex* language : everyLanguage.languages())
            m_candidates.emplace_back(everyLanguage.catalogue(), QList{language});
    }

    void addLine(const Piece& line)
    {
        if (!line.parts.isEmpty() && !add(line))
            add(withNumbersAsSlots(line));
    }

    void addSlotsOf(const Piece& piece)
    {
        for (const Piece& slot : piece.parts) {
            // Words alone in round brackets may be anybody's variable.
            if (slot.isBlock()
                && (slot.kind == Piece::Kind::Angle || !slot.isOnlyWords() || !slot.hints.words.isEmpty()))
                add(slot);
            addSlotsOf(slot);
        }
    }

    // Takes the languages that explain most of what is left, again and again. Ties are all taken.
    QList<const PhraseIndex*> fewestLanguages()
    {
        QList<const PhraseIndex*> chosen;
        do {
            QHash<const PhraseIndex*, qsizetype> counts;
            qsizetype most = 0;
            for (const Speakers& speakers : std::as_const(m_wordings)) {
                for (const PhraseIndex* language : speakers)
                    most = std::max(most, ++counts[language]);
            }
            for (const Phrasebook& candidate : m_candidates) {
                if (counts.value(candidate.languages().first()) == most)
                    chosen.append(candidate.languages());
            }
            m_wordings.removeIf([&](const Speakers& speakers) {
                return std::ranges::find_first_of(speakers, chosen) != speakers.end();
            });
        } while (!m_wordings.isEmpty());
        return chosen;
    }

private:
    using Speakers = QList<const PhraseIndex*>;

    static bool understands(const Phrasebook& language, const Piece& piece, const QString& key)
    {
        if (language.hasKey(key))
            return language.choose(piece) != nullptr;
        return !piece.isBlock() && (language.isStatement(key) || isDefinition(piece, language));
    }

    // Gives whether any language has it.
    bool add(const Piece& piece)
    {
        const QString key = piece.key();
        if (m_keys.contains(key))
            return true;
        Speakers speakers;
        for (const Phrasebook& candidate : m_candidates) {
            if (understands(candidate, piece, key))
                speakers.append(candidate.languages());
        }
        if (speakers.isEmpty())
            return false;
        m_keys.insert(key);
        m_wordings.append(speakers);
        return true;
    }

    std::vector<Phrasebook> m_candidates;
    QSet<QString> m_keys;
    QList<Speakers> m_wordings;
};

// Any language may borrow from English, and the Chinese wikis mix all three even within a line.
bool isAlwaysRead(const PhraseIndex& language)
{
    return language.language == u"en" || language.language.startsWith(u"zh");
}

} // namespace

Phrasebook languagesOf(const QList<const Piece*>& lines, const Phrasebook& everyLanguage,
                       const CustomBlocks& customBlocks)
{
    Evidence evidence(everyLanguage);
    for (const Piece* line : lines) {
        if (!customBlocks.find(*line) && !line->hints.has(u"custom"))
            evidence.addLine(*line);
        evidence.addSlotsOf(*line);
    }
    QList<const PhraseIndex*> languages = evidence.fewestLanguages();
    for (const PhraseIndex* language : everyLanguage.languages()) {
        if (isAlwaysRead(*language) && !languages.contains(language))
            languages.append(language);
    }
    return {everyLanguage.catalogue(), languages};
}

} // namespace windfall::notation
