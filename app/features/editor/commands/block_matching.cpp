#include "app/features/editor/commands/block_matching.h"

#include "app/features/editor/names/names.h"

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

bool spellsNumber(const QString& word)
{
    return !std::isnan(Value(word).toNumberOrNaN());
}

// Takes the first slot that is typed into out of `open`. Slots for numbers may be passed over.
std::optional<Argument> takeSlot(QList<Argument>& open, bool mayBeForNumbers)
{
    const auto slot = std::ranges::find_if(open, [&](const Argument& argument) {
        const Argument::Kind kind = argument.kind;
        return kind == Argument::Kind::Text
               || (mayBeForNumbers
                   && (kind == Argument::Kind::Number || kind == Argument::Kind::Angle
                       || kind == Argument::Kind::Note));
    });
    return slot == open.end() ? std::nullopt : std::optional(open.takeAt(slot - open.begin()));
}

std::optional<Argument> takeSlotFor(QList<Argument>& open, Shape reporter)
{
    const auto hole = std::ranges::find(open, Argument::Kind::Boolean, &Argument::kind);
    return reporter == Shape::Boolean && hole != open.end() ? open.takeAt(hole - open.begin())
                                                            : takeSlot(open, true);
}

// Chooses a reporter's variable or list in an open menu of that kind, if there is one.
bool chooseInMenu(Block& block, QList<Argument>& open, const Block& reporter)
{
    const Field field = reporter.fields.value(0);
    const std::optional<NameKind> kind = nameKindOf(field);
    const auto menu = std::ranges::find_if(
        open, [&](const Argument& argument) { return kind && nameKindOf(argument.menu.source) == kind; });
    if (menu == open.end())
        return false;
    setValue(block, open.takeAt(menu - open.begin()), field.value, field.id);
    return true;
}

struct ChoiceFit {
    qsizetype words = 0;
    int doubt = 0;

    bool isBetterThan(const ChoiceFit& other) const
    {
        return words != other.words ? words > other.words : doubt < other.doubt;
    }
};

// A word that means nothing else goes into the next slot, names a new message, or carries on the last text.
bool typeInto(Block& block, QList<Argument>& open, std::optional<Argument>& lastText, const QString& word)
{
    std::optional<Argument> slot = takeSlot(open, spellsNumber(word));
    const auto message = std::ranges::find(open, MenuSource::Messages,
                                           [](const Argument& argument) { return argument.menu.source; });
    if (!slot && message != open.end())
        slot = open.takeAt(message - open.begin());
    if (slot) {
        setValue(block, *slot, word);
        lastText =
            std::ranges::any_of(word, [](QChar letter) { return letter.isLetter(); }) ? slot : std::nullopt;
    } else if (lastText) {
        setValue(block, *lastText, valueField(block, *lastText)->value + u' ' + word);
    }
    return slot || lastText;
}

} // namespace

QList<BlockMatcher::Word> BlockMatcher::readWords(const Stack& offered, const QString& typed) const
{
    const QStringList texts = wordsOfText(typed);
    QList<Word> words;
    for (const QString& text : texts)
        words.append({text});
    // Among names of one length: the very spelling, then the user's own, then the first that is offered.
    QList<std::tuple<qsizetype, bool, bool>> ranks(words.size());
    for (const Block& block : offered) {
        const bool isOwn = isNameReporter(block);
        if (!isOwn
            && (shapeIn(m_catalogue, block) != Shape::Reporter || !argumentsOf(m_catalogue, block).isEmpty()))
            continue;
        for (const BlockLanguage* language : {&m_language, &BlockLanguage::english()}) {
            const QStringList label = labelWords(block, *language);
            const QString name = label.join(u' ');
            for (qsizetype start = 0; !label.isEmpty() && start + label.size() <= texts.size(); ++start) {
                const QString said = texts.mid(start, label.size()).join(u' ');
                const std::tuple rank(label.size(), said == name, isOwn);
                if (said.compare(name, Qt::CaseInsensitive) == 0 && !spellsNumber(said)
                    && rank > ranks[start]) {
                    ranks[start] = rank;
                    words[start] = {texts[start], block, label.size()};
                }
            }
        }
    }
    return words;
}

// The first word of each sum gets the sum as its reporter. Signs are taken from the one that binds most
// tightly.
QList<BlockMatcher::Word> BlockMatcher::withSumsJoined(QList<Word> words) const
{
    static const QList<QHash<QString, QString>> signsByRank = {
        {{"*", "operator_multiply"},
         {"×", "operator_multiply"},
         {"/", "operator_divide"},
         {"÷", "operator_divide"}},
        {{"+", "operator_add"}, {"-", "operator_subtract"}},
        {{"<", "operator_lt"}, {">", "operator_gt"}, {"=", "operator_equals"}}};
    const auto isOperand = [&](qsizetype index) {
        return index < words.size() && (words[index].reporter || spellsNumber(words[index].text));
    };
    for (const QHash<QString, QString>& signs : signsByRank) {
        for (qsizetype left = 0; left < words.size();) {
            const qsizetype sign = left + words[left].nameLength;
            if (!isOperand(left) || !isOperand(sign + 1) || !signs.contains(words[sign].text)) {
                left = sign;
                continue;
            }
            Block sum = makeBlock(*m_catalogue.find(signs[words[sign].text]));
            QList<Argument> open = argumentsOf(m_catalogue, sum);
            for (const Word& operand : {words[left], words[sign + 1]}) {
                const Argument slot = open.takeFirst();
                if (operand.reporter)
                    sum.ensureInput(slot.name).blocks = {*operand.reporter};
                else
                    setValue(sum, slot, operand.text);
            }
            words[left] = {words[left].text, sum, words[left].nameLength + 1 + words[sign + 1].nameLength};
        }
    }
    return words;
}

std::optional<BlockMatcher::Match> BlockMatcher::matchInEitherLanguage(const Block& block,
                                                                       const QList<Word>& words) const
{
    std::optional<Match> own = match(block, words, m_language);
    return own || m_language.code() == BlockLanguage::english().code()
               ? own
               : match(block, words, BlockLanguage::english());
}

Stack BlockMatcher::matches(const Stack& offered, const QString& typed) const
{
    const QList<Word> words = readWords(offered, typed);
    const QList<Word> joined = withSumsJoined(words);
    const bool hasSums = !std::ranges::equal(words, joined, {}, &Word::nameLength, &Word::nameLength);
    QList<Match> found;
    for (const Block& block : offered) {
        std::optional<Match> best = matchInEitherLanguage(block, words);
        if (!best && hasSums)
            best = matchInEitherLanguage(block, joined);
        if (best)
            found.append(*best);
    }
    if (const Word all = joined.value(0); found.isEmpty() && all.reporter && all.nameLength == words.size())
        found.append({*all.reporter});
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

// On what is left of the label, or in an open menu of anything but variables, lists and messages.
bool BlockMatcher::isOwnWord(const Block& block, QStringList label, const QList<Argument>& open,
                             const QString& word, const BlockLanguage& language) const
{
    for (const Argument& argument : open) {
        if (nameKindOf(argument.menu.source))
            continue;
        for (const Choice& choice : choicesFor(m_project, m_sprite, language, block, argument))
            label += wordsOfText(choice.label);
    }
    return std::ranges::any_of(label, [&](const QString& own) { return doubtOfWord(own, word) == 0; });
}

// Gives how many of the words the choice takes: "up arrow" may be both.
qsizetype BlockMatcher::chooseFromMenu(Match& match, QList<Argument>& open, const QList<Word>& words,
                                       const BlockLanguage& language) const
{
    for (qsizetype index = 0; index < open.size(); ++index) {
        std::optional<std::pair<ChoiceFit, Choice>> best;
        for (const Choice& choice : choicesFor(m_project, m_sprite, language, match.block, open[index])) {
            QStringList unsaid = wordsOfText(choice.label);
            ChoiceFit fit;
            for (std::optional<int> doubt;
                 fit.words < words.size() && (doubt = takeWord(unsaid, words[fit.words].text)); ++fit.words)
                fit.doubt += *doubt;
            // After the label, a choice in full counts as much as a word of it.
            fit.doubt += fit.doubt > 0 || !unsaid.isEmpty() || !match.isNamed ? 4 : 0;
            if (fit.words > 0 && (!best || fit.isBetterThan(best->first)))
                best = {fit, choice};
        }
        if (best) {
            applyChoice(m_project, m_sprite, m_catalogue, match.block, open.takeAt(index), best->second);
            match.doubt += best->first.doubt;
            return best->first.words;
        }
    }
    return 0;
}

std::optional<BlockMatcher::Match> BlockMatcher::match(const Block& block, const QList<Word>& words,
                                                       const BlockLanguage& language) const
{
    Match result{.block = block, .isNamed = words.isEmpty()};
    QStringList label = labelWords(block, language);
    QList<Argument> open = argumentsOf(m_catalogue, block);
    std::optional<Argument> textBefore; // The slot that the word before went into.
    for (qsizetype index = 0; index < words.size(); ++index) {
        const Word& typed = words[index];
        const QString& word = typed.text;
        std::optional<Argument> lastText = std::exchange(textBefore, {});
        // A name counts for more than the start of one of the block's own words, but for less than all of it.
        const bool isName =
            typed.reporter && (typed.nameLength > 1 || !isOwnWord(result.block, label, open, word, language));
        const Block* reporter = isName ? &*typed.reporter : nullptr;
        if (reporter && chooseInMenu(result.block, open, *reporter)) {
            result.doubt += 4;
            index += typed.nameLength - 1;
            result.isNamed = true;
        } else if (const auto covered =
                       reporter ? takeSlotFor(open, shapeIn(m_catalogue, *reporter)) : std::nullopt) {
            result.block.ensureInput(covered->name).blocks = {*reporter};
            result.doubt += 5;
            index += typed.nameLength - 1;
        } else if (const auto doubt = takeWord(label, word)) {
            result.doubt += *doubt;
            result.isNamed = true;
        } else if (const qsizetype taken = chooseFromMenu(result, open, words.mid(index), language)) {
            index += taken - 1;
            result.isNamed = true;
        } else if (typeInto(result.block, open, lastText, word)) {
            result.doubt += 9;
            textBefore = lastText;
        } else {
            return std::nullopt;
        }
    }
    // Of two blocks that both fit, the one with less left unsaid is meant.
    result.doubt = 4 * result.doubt + int(label.size());
    return result.isNamed ? std::optional(result) : std::nullopt;
}

} // namespace windfall
