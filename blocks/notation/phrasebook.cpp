#include "blocks/notation/phrasebook.h"

#include "blocks/notation/symbols.h"

#include <algorithm>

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

QString looseSpelling(const QString& spelling)
{
    return plainDigits(spelling).toLower().remove(u' ');
}

// These take their words from the user. An "if" gains its second mouth when "else" is read.
bool hasOwnWords(const BlockSpec& spec)
{
    return spec.category != u"procedures" && spec.label != u"%1" && spec.opcode != u"control_if_else";
}

bool isColourPiece(const Piece& slot)
{
    return !slot.isBlock() && spellsColour(slot.text);
}

} // namespace

bool isReporterShape(Shape shape)
{
    return shape == Shape::Reporter || shape == Shape::Boolean;
}

Phrasebook::Phrasebook(const Catalogue& catalogue) : m_catalogue(catalogue)
{
    for (const auto& category : catalogue.categories()) {
        for (const BlockSpec& spec : category->blocks) {
            if (!hasOwnWords(spec))
                continue;
            for (const BlockLanguage& language : BlockLanguage::all())
                addLabel(spec, language.label(spec));
            for (const Argument& argument : spec.arguments)
                addMenu(argument);
        }
    }
    for (const BlockLanguage& language : BlockLanguage::all()) {
        for (const BlockLanguage::Alias& alias : language.aliases()) {
            if (const BlockSpec* spec = catalogue.find(alias.opcode))
                addLabel(*spec, alias.label, alias.fixedValues);
        }
        for (const Keyword keyword :
             {Keyword::Define, Keyword::Else, Keyword::End, Keyword::WithoutScreenRefresh}) {
            for (const QString& spelling : language.keywordSpellings(keyword))
                m_keywords[keyword].insert(labelKey(spelling));
        }
    }
}

void Phrasebook::addLabel(const BlockSpec& spec, const QString& label,
                          const QMap<QString, QString>& fixedValues)
{
    Phrase phrase{.spec = &spec, .fixedValues = fixedValues};
    QString key;
    for (const LabelPart& part : splitLabel(label)) {
        if (part.kind == LabelPart::Kind::Argument) {
            phrase.arguments.append(part.argument);
            key += slotMark;
        } else {
            key += part.kind == LabelPart::Kind::Icon ? u'@' + part.text.toLower() : labelKey(part.text);
        }
    }
    if (isReporterShape(spec.shape) && phrase.arguments.isEmpty())
        m_reporterLabels.insert(label);
    QList<Phrase>& rivals = m_phrases[key];
    if (!rivals.contains(phrase))
        rivals.append(std::move(phrase));
}

void Phrasebook::addMenu(const Argument& argument)
{
    QList<MenuItem> items = argument.menu.items;
    // Scratch 2 offered these in a menu, and Scratch 3 still understands them.
    if (argument.name == u"INDEX")
        items = {{"last", "last"}, {"random", "random"}, {"all", "all"}};
    for (const MenuItem& item : std::as_const(items)) {
        m_exactChoices[&argument].insert(item.value, item.value);
        for (const BlockLanguage& language : BlockLanguage::all()) {
            for (const QString& spelling : language.menuSpellings(item)) {
                m_exactChoices[&argument].insert(spelling, item.value);
                m_looseChoices[&argument].insert(looseSpelling(spelling), item.value);
            }
        }
    }
}

std::optional<Phrasebook::Choice> Phrasebook::menuChoice(const Argument& argument,
                                                         const QString& spelling) const
{
    const QHash<QString, QString> exact = m_exactChoices.value(&argument);
    if (exact.isEmpty())
        return std::nullopt;
    if (exact.contains(spelling))
        return Choice{exact.value(spelling), true};
    const QString value = m_looseChoices.value(&argument).value(looseSpelling(spelling));
    return value.isEmpty() ? std::nullopt : std::optional(Choice{value});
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
        return slot.isBlock() || isColourPiece(slot) ? 0 : 3;
    case Argument::Kind::Boolean:
        return slot.kind == Piece::Kind::Angle ? 0 : 1;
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

const Phrase* Phrasebook::choose(const Piece& piece) const
{
    const auto rivals = m_phrases.find(piece.key());
    if (rivals == m_phrases.end())
        return nullptr;
    const Phrase* best = nullptr;
    int lowest = 0;
    for (const Phrase& phrase : rivals->second) {
        const std::optional<int> price = cost(phrase, piece);
        if (price && (!best || *price < lowest)) {
            best = &phrase;
            lowest = *price;
        }
    }
    return best;
}

qsizetype Phrasebook::countWithKey(const QString& key) const
{
    const auto rivals = m_phrases.find(key);
    return rivals == m_phrases.end() ? 0 : rivals->second.size();
}

bool Phrasebook::isStatement(const QString& key) const
{
    const auto rivals = m_phrases.find(key);
    if (rivals == m_phrases.end())
        return isKeyword(key, Keyword::Else) || isKeyword(key, Keyword::End);
    return std::ranges::any_of(rivals->second,
                               [](const Phrase& phrase) { return !isReporterShape(phrase.spec->shape); });
}

bool Phrasebook::startsKey(const QString& prefix) const
{
    const auto starts = [&](const QString& key) { return key.startsWith(prefix); };
    const auto next = m_phrases.lower_bound(prefix);
    return (next != m_phrases.end() && starts(next->first))
           || std::ranges::any_of(m_keywords[Keyword::Else], starts)
           || std::ranges::any_of(m_keywords[Keyword::End], starts);
}

bool Phrasebook::isKeyword(const QString& key, Keyword keyword) const
{
    return m_keywords[keyword].contains(key);
}

qsizetype Phrasebook::defineLength(QStringView words) const
{
    for (const QString& keyword : m_keywords[Keyword::Define]) {
        if (!words.startsWith(keyword, Qt::CaseInsensitive))
            continue;
        // Chinese needs no space between words.
        if (words.size() == keyword.size() || words[keyword.size()].isSpace()
            || keyword.back().script() == QChar::Script_Han)
            return keyword.size();
    }
    return 0;
}

bool Phrasebook::mentionsWarp(QStringView words) const
{
    const QString key = labelKey(words);
    return std::ranges::any_of(m_keywords[Keyword::WithoutScreenRefresh],
                               [&](const QString& phrase) { return key.contains(phrase); });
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
                       "obsolete extension reset raw shadow name number warp")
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
