#include "app/features/editor/commands/block_matching.h"

#include <QCoreApplication>

namespace windfall {
namespace {

QStringList wordsOfText(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).split(u' ', Qt::SkipEmptyParts);
}

// How far `typed` is from being `word`, or none. Chinese has no spaces, so it may start anywhere.
std::optional<int> doubtOfWord(const QString& word, const QString& typed)
{
    if (word.startsWith(typed, Qt::CaseInsensitive))
        return word.size() == typed.size() || !word[typed.size()].isLetter() ? 0 : 2;
    return typed.front().script() == QChar::Script_Han && word.contains(typed) ? std::optional(3)
                                                                               : std::nullopt;
}

// Takes the word that `typed` means out of `words`.
std::optional<int> takeWord(QStringList& words, const QString& typed)
{
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (const auto doubt = doubtOfWord(words[index], typed)) {
            words.removeAt(index);
            return *doubt + (index > 0 ? 3 : 0);
        }
    }
    return std::nullopt;
}

bool fillSlot(Block& block, QList<Argument>& open, const QString& word)
{
    const bool isNumber = !std::isnan(Value(word).toNumberOrNaN());
    const auto slot = std::ranges::find_if(open, [&](const Argument& argument) {
        const Argument::Kind kind = argument.kind;
        return kind == Argument::Kind::Text
               || (isNumber
                   && (kind == Argument::Kind::Number || kind == Argument::Kind::Angle
                       || kind == Argument::Kind::Note));
    });
    if (slot == open.end())
        return false;
    setValue(block, *slot, word);
    open.erase(slot);
    return true;
}

} // namespace

Stack BlockMatcher::matches(const Stack& offered, const QString& typed) const
{
    const QStringList words = wordsOfText(typed);
    QList<Match> found;
    for (const Block& block : offered) {
        std::optional<Match> best = match(block, words, m_language);
        if (!best && m_language.code() != BlockLanguage::english().code())
            best = match(block, words, BlockLanguage::english());
        if (best)
            found.append(*best);
    }
    if (!words.isEmpty())
        std::ranges::stable_sort(found, {}, &Match::doubt);
    Stack blocks;
    for (const Match& each : std::as_const(found))
        blocks.append(each.block);
    return blocks;
}

QStringList BlockMatcher::labelWords(const Block& block, const BlockLanguage& language) const
{
    if (isNameReporter(block))
        return wordsOfText(block.fields.value(0).value);
    const BlockSpec* spec = m_catalogue.find(block.opcode);
    QStringList words;
    for (const LabelPart& part :
         isCall(block) ? splitProcedureCode(block.procedure->code) : splitLabel(language.label(*spec))) {
        if (part.kind == LabelPart::Kind::Words)
            words += wordsOfText(part.text);
        else if (part.text == u"greenFlag")
            words += wordsOfText(QCoreApplication::translate("Blocks", "green flag"));
        else if (part.kind == LabelPart::Kind::Icon)
            words.append(part.text == u"turnRight" ? QCoreApplication::translate("Blocks", "right")
                                                   : QCoreApplication::translate("Blocks", "left"));
    }
    if (spec->mouths > 1)
        words.append(language.keyword(BlockLanguage::Keyword::Else));
    return words;
}

bool BlockMatcher::chooseFromMenu(Match& match, QList<Argument>& open, const QString& word,
                                  const BlockLanguage& language) const
{
    for (qsizetype index = 0; index < open.size(); ++index) {
        std::optional<std::pair<int, Choice>> best;
        for (const Choice& choice : choicesFor(m_project, m_sprite, language, match.block, open[index])) {
            QStringList words = wordsOfText(choice.label);
            if (const auto doubt = takeWord(words, word); doubt && (!best || *doubt < best->first))
                best = {*doubt, choice};
        }
        if (best) {
            applyChoice(m_project, m_sprite, m_catalogue, match.block, open.takeAt(index), best->second);
            match.doubt += best->first + 4;
            return true;
        }
    }
    return false;
}

std::optional<BlockMatcher::Match> BlockMatcher::match(const Block& block, const QStringList& words,
                                                       const BlockLanguage& language) const
{
    Match result{block};
    QStringList label = labelWords(block, language);
    QList<Argument> open = argumentsOf(m_catalogue, block);
    bool isNamed = words.isEmpty();
    for (const QString& word : words) {
        if (const auto doubt = takeWord(label, word)) {
            result.doubt += *doubt;
            isNamed = true;
        } else if (chooseFromMenu(result, open, word, language)) {
            isNamed = true;
        } else if (fillSlot(result.block, open, word)) {
            result.doubt += 9;
        } else {
            return std::nullopt;
        }
    }
    // Of two blocks that both fit, the one with less left unsaid is meant.
    result.doubt = 4 * result.doubt + int(label.size());
    return isNamed ? std::optional(result) : std::nullopt;
}

} // namespace windfall
