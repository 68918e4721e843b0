#include "projects/bundled/examples/translation.h"

#include "blocks/edits/anatomy.h"
#include "blocks/language/interface_language.h"
#include "blocks/notation/tidy.h"
#include "interpreter/measuring/watch.h"
#include "projects/files/disk.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace windfall {
namespace {

// Gives what it does not know as it is.
class Glossary {
public:
    Glossary(const QString& file, const QString& language)
    {
        const QJsonArray entries = QJsonDocument::fromJson(*readFile(":/examples/" + file)).array();
        for (const QJsonValue entry : entries)
            m_words.insert(entry["en"].toString(), LocalisedText::fromJson(entry).in(language));
    }

    void translate(QString& text) const { text = m_words.value(text, text); }

private:
    QHash<QString, QString> m_words;
};

bool isName(const Argument& argument, const QString& value)
{
    using enum MenuSource;
    const MenuSource source = argument.menu.source;
    return (source == Sprites || source == Variables || source == Lists || source == Messages
            || source == Properties)
           && std::ranges::find(argument.menu.items, value, &MenuItem::value) == argument.menu.items.end();
}

class ExampleTranslator {
public:
    explicit ExampleTranslator(const QString& language)
        : m_names("names.json", language), m_sayings("sayings.json", language)
    {
    }

    void translate(Project& project) const
    {
        for (Sprite& sprite : project.sprites)
            translate(sprite);
        for (Message& message : project.messages)
            m_names.translate(message.name);
        for (Monitor& monitor : project.monitors) {
            for (QString& name : monitor.parameters)
                m_names.translate(name);
        }
    }

private:
    void translate(Sprite& sprite) const
    {
        m_names.translate(sprite.name);
        for (Variable& variable : sprite.variables)
            m_names.translate(variable.name);
        for (List& list : sprite.lists)
            m_names.translate(list.name);
        changeBlocks(
            sprite.scripts, [](const Block&) { return true; }, [this](Block& block) { translate(block); });
    }

    void translate(Block& block) const
    {
        if (block.comment)
            m_sayings.translate(block.comment->text);
        if (isNameReporter(block))
            m_names.translate(block.fields.first().value);
        for (const Argument& argument : argumentsOf(Catalogue::standard(), block)) {
            const Field* field = valueField(block, argument);
            if (!field)
                continue;
            Field translated = *field;
            if (isName(argument, field->value))
                m_names.translate(translated.value);
            else if (argument.kind == Argument::Kind::Text)
                m_sayings.translate(translated.value);
            if (translated != *field)
                setValue(block, argument, translated.value, translated.id);
        }
        if (block.procedure) {
            m_names.translate(block.procedure->code);
            for (Parameter& parameter : block.procedure->parameters)
                m_names.translate(parameter.name);
        }
    }

    Glossary m_names;
    Glossary m_sayings; // Comments too.
};

QStringList watchNamesIn(const QString& language, QList<Watch> watches)
{
    const Glossary glossary("names.json", language);
    QStringList names;
    for (Watch& watch : watches) {
        for (QString* name : {&watch.spriteName, &watch.variableName, &watch.otherName})
            glossary.translate(*name);
        names.append(watch.name());
    }
    return names;
}

} // namespace

Project exampleIn(const QString& language, Project example)
{
    if (language == u"en")
        return example;
    ExampleTranslator(language).translate(example);
    for (Sprite& sprite : example.sprites)
        tidyPositions(sprite.scripts, sprite.comments, Catalogue::standard(),
                      BlockLanguage::forLocale(language));
    return example;
}

QStringList plotOf(const Example& example, const Project& opened)
{
    if (findWatches(opened, example.plot))
        return example.plot;
    const Result<Project> original = loadExample(example.name);
    const Result<QList<Watch>> watches = original ? findWatches(*original, example.plot) : original.error();
    if (!watches)
        return example.plot;
    // The learner may have changed the language since, or deleted a sprite.
    QStringList names;
    for (const QString& language : interfaceLanguages() + QStringList{interfaceLanguage()}) {
        names = watchNamesIn(language, *watches);
        if (findWatches(opened, names))
            break;
    }
    return names;
}

} // namespace windfall
