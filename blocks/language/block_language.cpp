#include "blocks/language/block_language.h"

#include "blocks/language/interface_language.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

namespace windfall {
namespace {

constexpr QStringView languageFolder = u":/block-languages/";

QHash<QString, QString> textsIn(const QJsonValue& section)
{
    QHash<QString, QString> texts;
    const QJsonObject object = section.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        texts.insert(entry.key(), entry->toString());
    return texts;
}

// Each entry is one spelling or an array of them.
QHash<QString, QStringList> spellingsIn(const QJsonValue& section)
{
    QHash<QString, QStringList> spellings;
    const QJsonObject object = section.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        spellings.insert(entry.key(), entry->toVariant().toStringList());
    return spellings;
}

// An alias is a label, or an object with a label and the values that it settles.
BlockLanguage::Alias aliasFrom(const QString& opcode, const QJsonValue& wording)
{
    BlockLanguage::Alias alias{.opcode = opcode, .label = wording.toString()};
    const QJsonObject details = wording.toObject();
    for (auto entry = details.begin(); entry != details.end(); ++entry)
        (entry.key() == u"label" ? alias.label : alias.fixedValues[entry.key()]) = entry->toString();
    return alias;
}

QList<BlockLanguage::Alias> aliasesIn(const QJsonValue& section)
{
    QList<BlockLanguage::Alias> aliases;
    const QJsonObject object = section.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        for (const auto& wording : entry->toArray())
            aliases.append(aliasFrom(entry.key(), wording));
    }
    return aliases;
}

QString keywordKey(BlockLanguage::Keyword keyword)
{
    constexpr const char* keys[] = {"define", "else", "end", "run without screen refresh"};
    return keys[static_cast<int>(keyword)];
}

} // namespace

BlockLanguage::BlockLanguage(const QString& code)
    : m_code(code), m_isRightToLeft(QLocale(code).textDirection() == Qt::RightToLeft)
{
    QFile file(languageFolder.toString() + code + QLatin1String(".json"));
    const QJsonObject root =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    m_name = root[u"name"].toString();
    m_labels = textsIn(root[u"blocks"]);
    m_labelsOfLacking = textsIn(root[u"lacking"]);
    m_categoryNames = textsIn(root[u"categories"]);
    m_initialTexts = textsIn(root[u"initialTexts"]);
    m_keywords = spellingsIn(root[u"keywords"]);
    m_menuSpellings = spellingsIn(root[u"menus"]);
    m_aliases = aliasesIn(root[u"aliases"]);
}

const BlockLanguage& BlockLanguage::english()
{
    static const BlockLanguage language(QStringLiteral("en"));
    return language;
}

const QStringList& BlockLanguage::codes()
{
    static const QStringList codes = [] {
        QStringList found = {english().code()};
        for (const QFileInfo& file : QDir(languageFolder.toString()).entryInfoList(QDir::Files, QDir::Name))
            found.append(file.baseName());
        found.removeDuplicates();
        return found;
    }();
    return codes;
}

const QList<BlockLanguage>& BlockLanguage::all()
{
    static const QList<BlockLanguage> languages = [] {
        QList<BlockLanguage> read = {english()};
        for (const QString& code : codes().mid(1))
            read.append(BlockLanguage(code));
        return read;
    }();
    return languages;
}

const BlockLanguage& BlockLanguage::forLocale(const QString& locale)
{
    const qsizetype index = codes().indexOf(nearestLanguage({locale}, codes()));
    return index == 0 ? english() : all()[index];
}

QString BlockLanguage::label(const BlockSpec& spec) const
{
    return m_labels.value(spec.opcode, spec.label);
}

QString BlockLanguage::labelOfLacking(const QString& opcode) const
{
    static const QRegularExpression wordBreak("[_.]+|(?<=[a-z0-9])(?=[A-Z])");
    const QString label = m_labelsOfLacking.value(opcode, english().m_labelsOfLacking.value(opcode));
    return label.isEmpty() ? opcode.split(wordBreak, Qt::SkipEmptyParts).join(u' ').toLower() : label;
}

QString BlockLanguage::menuLabel(const MenuItem& item) const
{
    return m_menuSpellings.value(item.label).value(0, item.label);
}

QString BlockLanguage::menuLabel(const Menu& menu, const QString& value) const
{
    for (const MenuItem& item : menu.items) {
        if (item.value == value)
            return menuLabel(item);
    }
    // Projects from Scratch 2 hold "ghost" where Scratch 3 has "GHOST".
    for (const MenuItem& item : menu.items) {
        if (menu.source == MenuSource::None && item.value == value.toUpper())
            return menuLabel(item);
    }
    return value;
}

QString BlockLanguage::categoryName(const Category& category) const
{
    return m_categoryNames.value(category.id, category.name);
}

QString BlockLanguage::initialText(const Argument& argument) const
{
    return argument.kind == Argument::Kind::Text ? m_initialTexts.value(argument.initial, argument.initial)
                                                 : argument.initial;
}

QStringList BlockLanguage::keywordSpellings(Keyword keyword) const
{
    const QString key = keywordKey(keyword);
    return m_keywords.value(key, {key});
}

} // namespace windfall
