#include "blocks/notation/phrasebook.h"

#include "blocks/notation/symbols.h"

#include <algorithm>
#include <limits>

namespace windfall::notation {
namespace {

using Keyword = BlockLanguage::Keyword;

struct CategoryHint {
    QStringView hint;
    QStringView category;
};

// Where the notation's word for a category is not its id. The first for each is the one written.
constexpr CategoryHint categoryHints[] = {
    {u"events", u"event"},          {u"operators", u"operator"}, {u"variables", u"data"},
    {u"variable", u"data"},         {u"list", u"lists"},         {u"custom", u"procedures"},
    {u"custom-arg", u"procedures"},
};

bool isColourPiece(const Piece& slot)
{
    return !slot.isBlock() && spellsColour(slot.text);
}

const QList<MenuItem>& itemsToSpell(const Argument& argument)
{
    // Scratch 2 offered these in a menu, and Scratch 3 still understands them.
    static const QList<MenuItem> places = {{"last", "last"}, {"random", "random"}, {"all", "all"}};
    // As the web has them.
    static const QList<MenuItem> colours = {
        {"#ff0000", "red"},   {"#ffa500", "orange"},  {"#ffff00", "yellow"}, {"#008000", "green"},
        {"#0000ff", "blue"},  {"#800080", "purple"},  {"#ffc0cb", "pink"},   {"#a52a2a", "brown"},
        {"#000000", "black"}, {"#ffffff", "white"},   {"#808080", "grey"},   {"#00ff00", "lime"},
        {"#00ffff", "cyan"},  {"#ff00ff", "magenta"}, {"#ffd700", "gold"},   {"#c0c0c0", "silver"}};
    if (argument.kind == Argument::Kind::Colour)
        return colours;
    return argument.name == u"INDEX" ? places : argument.menu.items;
}

enum class Side { Start, End };

// The words without a keyword at one side. None if they have no such keyword there.
std::optional<QString> withoutKeyword(const QString& words, const QString& key, Side side)
{
    // Chinese and Japanese need no space between words.
    const bool needsSpace = key.back().script() != QChar::Script_Han;
    for (qsizetype length = 1; length <= std::min(words.size(), 2 * key.size()); ++length) {
        const qsizetype cut = side == Side::Start ? length : words.size() - length;
        const qsizetype beyond = side == Side::Start ? cut : cut - 1;
        if (needsSpace && length < words.size() && !words[beyond].isSpace())
            continue;
        const QStringView head = QStringView(words).left(cut);
        const QStringView tail = QStringView(words).mid(cut);
        if (labelKey(side == Side::Start ? head : tail) == key)
            return (side == Side::Start ? tail : head).trimmed().toString();
    }
    return std::nullopt;
}

} // namespace

Phrasebook::Phrasebook(const Catalogue& catalogue) : m_catalogue(catalogue)
{
    for (const BlockLanguage& language : BlockLanguage::all())
        m_languages.append(&PhraseIndex::of(catalogue, language));
}

Phrasebook::Phrasebook(const Catalogue& catalogue, QList<const PhraseIndex*> languages)
    : m_catalogue(catalogue), m_languages(std::move(languages))
{
}

// Those spelt exactly if there are any, in the order of the languages.
QList<Phrasebook::Choice> Phrasebook::menuChoices(const Argument& argument, const QString& spelling) const
{
    const QList<MenuItem>& items = itemsToSpell(argument);
    QList<Choice> choices;
    const auto collect = [&](bool isExact, const auto& spells) {
        for (const MenuItem& item : items) {
            if (spells(item))
                choices.append({item.value, isExact});
        }
    };
    const auto collectTranslated = [&](bool isExact, const QString& key) {
        for (const PhraseIndex* language : m_languages) {
            const QMultiHash<QString, QString>& labels =
                isExact ? language->exactItems : language->looseItems;
            if (labels.contains(key))
                collect(isExact, [&](const MenuItem& item) { return labels.contains(key, item.label); });
        }
    };
    collect(true, [&](const MenuItem& item) { return item.value == spelling || item.label == spelling; });
    if (items.isEmpty() || !choices.isEmpty())
        return choices;
    collectTranslated(true, spelling);
    if (!choices.isEmpty())
        return choices;
    const QString key = menuKey(spelling);
    collect(false, [&](const MenuItem& item) { return menuKey(item.label) == key; });
    collectTranslated(false, key);
    return choices;
}

std::optional<Phrasebook::Choice> Phrasebook::menuChoice(const Argument& argument,
                                                         const QString& spelling) const
{
    const QList<Choice> choices = menuChoices(argument, spelling);
    return choices.isEmpty() ? std::nullopt : std::optional(choices.first());
}

bool Phrasebook::spellsOnly(const Argument& argument, const QString& spelling, const QString& value) const
{
    const QList<Choice> choices = menuChoices(argument, spelling);
    return !choices.isEmpty() && std::ranges::count(choices, value, &Choice::value) == choices.size();
}

// How unlikely it is that this stands in such a slot. None if it cannot.
std::optional<int> Phrasebook::slotCost(const Argument& argument, const Piece& slot) const
{
    const bool isMenu = slot.kind == Piece::Kind::Menu;
    const MenuSource source = argument.menu.source;
    const auto isForeign = [&] { return !slot.isBlock() && !menuChoice(argument, slot.text); };
    switch (argument.kind) {
    case Argument::Kind::Dropdown:
        if (slot.isBlock()) {
            const bool takesName = source == MenuSource::Variables || source == MenuSource::Lists;
            return takesName && slot.kind == Piece::Kind::Round && slot.isOnlyWords() ? std::optional(4)
                                                                                      : std::nullopt;
        }
        if (source == MenuSource::None && isForeign())
            return isMenu ? std::optional(6) : std::nullopt;
        return (isMenu ? 0 : 2) + (source == MenuSource::Properties && isForeign() ? 1 : 0);
    case Argument::Kind::MenuSlot:
        return (isMenu || slot.isBlock() ? 0 : 1)
               + (isMenu && source == MenuSource::None && isForeign() ? 6 : 0);
    case Argument::Kind::Colour:
        return isColourPiece(slot) || !isForeign() ? 0 : 3;
    case Argument::Kind::Boolean:
        return slot.kind == Piece::Kind::Angle ? 0 : 1;
    case Argument::Kind::Number:
        return isMenu || (slot.kind == Piece::Kind::Text && hasLetters(slot.text)) ? 3 : 0;
    default:
        return isMenu ? 3 : 0;
    }
}

std::optional<int> Phrasebook::cost(const Phrase& phrase, const Piece& piece) const
{
    const BlockSpec& spec = *phrase.spec;
    if (piece.isBlock() && !isReporterShape(spec.shape))
        return std::nullopt;
    const QString category = hintedCategory(piece.hints);
    int total = (spec.hidden ? 1 : 0) + (category.isEmpty() || category == spec.category ? 0 : 20)
                + (piece.hints.has(spec.opcode) ? 0 : 100);
    const QList<const Piece*> written = piece.slotParts();
    for (qsizetype index = 0; index < written.size(); ++index) {
        const std::optional<int> more = slotCost(spec.arguments[phrase.arguments[index]], *written[index]);
        if (!more)
            return std::nullopt;
        total += *more;
    }
    return total;
}

QList<const Phrase*> Phrasebook::cheapest(const Piece& piece) const
{
    const QString key = piece.key();
    QList<const Phrase*> tried;
    QList<const Phrase*> best;
    int lowest = std::numeric_limits<int>::max();
    for (const PhraseIndex* language : m_languages) {
        for (const Phrase& phrase : language->withKey(key)) {
            if (std::ranges::any_of(tried, [&](const Phrase* other) { return *other == phrase; }))
                continue;
            tried.append(&phrase);
            const std::optional<int> price = cost(phrase, piece);
            if (!price || *price > lowest)
                continue;
            if (std::exchange(lowest, *price) > *price)
                best.clear();
            best.append(&phrase);
        }
    }
    return best;
}

const Phrase* Phrasebook::choose(const Piece& piece) const
{
    return cheapest(piece).value(0);
}

bool Phrasebook::isSure(const Piece& piece) const
{
    return cheapest(piece).size() == 1;
}

bool Phrasebook::hasKey(const QString& key) const
{
    return std::ranges::any_of(m_languages,
                               [&](const PhraseIndex* language) { return language->phrases.contains(key); });
}

bool Phrasebook::isReporterLabel(const QString& words) const
{
    return std::ranges::any_of(
        m_languages, [&](const PhraseIndex* language) { return language->reporterLabels.contains(words); });
}

bool Phrasebook::isStatement(const QString& key) const
{
    const auto isOfStack = [](const Phrase& phrase) { return !isReporterShape(phrase.spec->shape); };
    return isKeyword(key, Keyword::Else) || isKeyword(key, Keyword::End)
           || std::ranges::any_of(m_languages, [&](const PhraseIndex* language) {
                  return std::ranges::any_of(language->withKey(key), isOfStack);
              });
}

bool Phrasebook::startsKey(const QString& prefix) const
{
    const auto starts = [&](const QString& key) { return key.startsWith(prefix); };
    return std::ranges::any_of(m_languages, [&](const PhraseIndex* language) {
        const auto next = language->phrases.lower_bound(prefix);
        return (next != language->phrases.end() && starts(next->first))
               || std::ranges::any_of(language->keywords[Keyword::Else], starts)
               || std::ranges::any_of(language->keywords[Keyword::End], starts);
    });
}

bool Phrasebook::isKeyword(const QString& key, Keyword keyword) const
{
    return std::ranges::any_of(
        m_languages, [&](const PhraseIndex* language) { return language->keywords[keyword].contains(key); });
}

std::optional<QList<Piece>> Phrasebook::signatureIn(const Piece& line) const
{
    if (line.parts.isEmpty())
        return std::nullopt;
    for (const Side side : {Side::Start, Side::End}) {
        const qsizetype outer = side == Side::Start ? 0 : line.parts.size() - 1;
        if (line.parts[outer].isSlot())
            continue;
        const QString outerKey = labelKey(line.parts[outer].text);
        for (const PhraseIndex* language : m_languages) {
            for (const QString& key :
                 side == Side::Start ? language->beforeSignature : language->afterSignature) {
                if (const auto rest = outerKey.contains(key)
                                          ? withoutKeyword(line.parts[outer].text, key, side)
                                          : std::nullopt) {
                    QList<Piece> signature = line.parts;
                    signature[outer].text = *rest;
                    return signature;
                }
            }
        }
    }
    return std::nullopt;
}

bool Phrasebook::mentionsWarp(QStringView words) const
{
    const QString key = labelKey(words);
    return std::ranges::any_of(m_languages, [&](const PhraseIndex* language) {
        return std::ranges::any_of(language->keywords[Keyword::WithoutScreenRefresh],
                                   [&](const QString& phrase) { return key.contains(phrase); });
    });
}

QString Phrasebook::categoryOfHint(const QString& word) const
{
    const QString lower = word.toLower();
    for (const CategoryHint& known : categoryHints) {
        if (known.hint == lower)
            return known.category.toString();
    }
    return m_catalogue.category(lower) ? lower : QString();
}

QString Phrasebook::hintedCategory(const Hints& hints) const
{
    for (const QString& word : hints.words) {
        if (QString category = categoryOfHint(word); !category.isEmpty())
            return category;
    }
    return {};
}

QString Phrasebook::hintForCategory(const QString& category)
{
    for (const CategoryHint& known : categoryHints) {
        if (known.category == category)
            return known.hint.toString();
    }
    return category;
}

bool Phrasebook::isHint(const QString& word) const
{
    static const QStringList others =
        QStringLiteral("hat cap stack reporter boolean ring cat cstart celse cend grey gray "
                       "obsolete extension reset raw shadow name number warp + -")
            .split(u' ');
    return others.contains(word, Qt::CaseInsensitive) || !categoryOfHint(word).isEmpty()
           || m_catalogue.find(word) || spellsColour(word) || word.contains(u'=');
}

QString Phrasebook::unknownHint(const Hints& hints) const
{
    const auto found =
        std::ranges::find_if_not(hints.words, [&](const QString& word) { return isHint(word); });
    return found == hints.words.end() ? QString() : *found;
}

} // namespace windfall::notation
