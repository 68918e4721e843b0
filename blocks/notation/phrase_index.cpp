#include "blocks/notation/phrase_index.h"

#include "blocks/notation/symbols.h"

#include <list>

namespace windfall::notation {
namespace {

// Not those that take their words from the user. An "if" gains its second mouth when "else" is read.
bool hasOwnWords(const BlockSpec& spec)
{
    return spec.category != u"procedures" && spec.label != u"%1" && spec.opcode != u"control_if_else";
}

void addLabel(PhraseIndex& index, const BlockSpec& spec, const QString& label,
              const QMap<QString, QString>& fixedValues = {})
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
    QList<Phrase>& rivals = index.phrases[key];
    if (!rivals.contains(phrase))
        rivals.append(std::move(phrase));
}

void addBlocks(PhraseIndex& index, const Catalogue& catalogue, const BlockLanguage& language)
{
    for (const auto& category : catalogue.categories()) {
        for (const BlockSpec& spec : category->blocks) {
            if (!hasOwnWords(spec))
                continue;
            addLabel(index, spec, language.label(spec));
            if (isReporterShape(spec.shape) && spec.arguments.isEmpty())
                index.reporterLabels.insert(language.label(spec));
        }
    }
    for (const BlockLanguage::Alias& alias : language.aliases()) {
        if (const BlockSpec* spec = catalogue.find(alias.opcode))
            addLabel(index, *spec, alias.label, alias.fixedValues);
    }
}

void addMenus(PhraseIndex& index, const BlockLanguage& language)
{
    for (const auto& [label, spellings] : language.menuSpellings().asKeyValueRange()) {
        for (const QString& spelling : spellings) {
            index.exactItems.insert(spelling, label);
            index.looseItems.insert(menuKey(spelling), label);
        }
    }
}

void addKeywords(PhraseIndex& index, const BlockLanguage& language)
{
    using enum BlockLanguage::Keyword;
    for (const BlockLanguage::Keyword keyword : {Else, End, WithoutScreenRefresh}) {
        for (const QString& spelling : language.keywordSpellings(keyword))
            index.keywords[keyword].insert(labelKey(spelling));
    }
    for (const QString& spelling : language.keywordSpellings(Define)) {
        const QList<LabelPart> parts = splitLabel(spelling);
        if (parts.first().kind == LabelPart::Kind::Argument) {
            index.afterSignature.append(labelKey(parts.last().text));
        } else {
            index.beforeSignature.append(labelKey(parts.first().text));
            index.keywords[Define].insert(index.beforeSignature.last());
        }
    }
}

} // namespace

bool isReporterShape(Shape shape)
{
    return shape == Shape::Reporter || shape == Shape::Boolean;
}

std::span<const Phrase> PhraseIndex::withKey(const QString& key) const
{
    const auto found = phrases.find(key);
    return found == phrases.end() ? std::span<const Phrase>() : found->second;
}

const PhraseIndex& PhraseIndex::of(const Catalogue& catalogue, const BlockLanguage& language)
{
    // Holding the categories keeps alive the rows that phrases point to.
    using Categories = QList<std::shared_ptr<const Category>>;
    thread_local std::list<std::pair<Categories, PhraseIndex>> made;
    for (const auto& [categories, index] : made) {
        if (index.language == language.code() && categories == catalogue.categories())
            return index;
    }
    PhraseIndex& index =
        made.emplace_back(catalogue.categories(), PhraseIndex{.language = language.code()}).second;
    addBlocks(index, catalogue, language);
    addMenus(index, language);
    addKeywords(index, language);
    return index;
}

} // namespace windfall::notation
