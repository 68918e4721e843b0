#include "projects/bundled/examples/examples.h"

#include "blocks/notation/writer.h"
#include "projects/files/disk.h"
#include "projects/files/text/project_folder.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace windfall {
namespace {

QString examplesPath(const QString& file)
{
    return QStringLiteral(":/examples/") + file;
}

QJsonDocument examplesJson(const QString& file)
{
    const Result<QByteArray> bytes = readFile(examplesPath(file));
    return bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
}

// In the notes, a block is its sprite and the start of its line of script: "Player: change y by (-1)".
QStringList blocksNotedIn(const QJsonDocument& notes, const QString& column)
{
    return notes["blocks"][column].toVariant().toStringList();
}

// It stays with the block through edits.
BlockId idOfNoted(const QString& noted)
{
    return noted.isEmpty() ? BlockId()
                           : QCryptographicHash::hash(noted.toUtf8(), QCryptographicHash::Md5).toHex();
}

QList<BlockId> idsOfNoted(const QStringList& noted)
{
    QList<BlockId> ids;
    std::ranges::transform(noted, std::back_inserter(ids), idOfNoted);
    return ids;
}

void markNotedBlock(Project& project, const QString& noted)
{
    const QString line = noted.section(": ", 1);
    for (Sprite& sprite : project.sprites) {
        bool isFound = sprite.name != noted.section(": ", 0, 0);
        changeBlocks(
            sprite.scripts,
            [&](const Block& block) { return !isFound && writeStack({block}).startsWith(line); },
            [&](Block& block) {
                if (!std::exchange(isFound, true))
                    block.id = idOfNoted(noted);
            });
    }
}

Example describeExample(const QString& name, const QJsonValue& group)
{
    const QJsonDocument notes = examplesJson(name + "/notes.json");
    return {.name = name,
            .group = group["name"].toString(),
            .groupTitle = LocalisedText::fromJson(group["title"]),
            .title = LocalisedText::fromJson(notes["title"]),
            .summary = LocalisedText::fromJson(notes["summary"]),
            .toPress = LocalisedText::fromJson(notes["press"]),
            .toWatch = LocalisedText::fromJson(notes["watch"]),
            .toTry = LocalisedText::fromJson(notes["try"]),
            .watchedBlocks = idsOfNoted(blocksNotedIn(notes, "watch")),
            .triedBlocks = idsOfNoted(blocksNotedIn(notes, "try")),
            .physics = LocalisedText::fromJson(notes["physics"]),
            .minutes = notes["teaching"]["minutes"].toInt(),
            .aims = LocalisedText::fromJson(notes["teaching"]["aims"]),
            .mistakes = LocalisedText::fromJson(notes["teaching"]["mistakes"]),
            .answers = LocalisedText::fromJson(notes["teaching"]["answers"]),
            .plot = notes["plot"].toVariant().toStringList(),
            .pixelsPerMetre = notes["pixelsPerMetre"].isDouble()
                                  ? std::optional(notes["pixelsPerMetre"].toDouble())
                                  : std::nullopt,
            .picturePath = examplesPath(name + "/picture.png")};
}

} // namespace

QList<Example> bundledExamples()
{
    QList<Example> examples;
    const QJsonArray groups = examplesJson("groups.json").array();
    for (const QJsonValue group : groups) {
        for (const QString& name : group["examples"].toVariant().toStringList())
            examples.append(describeExample(name, group));
    }
    return examples;
}

std::optional<Example> findExample(const QString& name)
{
    const QList<Example> examples = bundledExamples();
    for (const Example& example : examples) {
        if (example.name == name)
            return example;
    }
    return std::nullopt;
}

Result<Project> loadExample(const QString& name)
{
    if (!findExample(name))
        return Error{QCoreApplication::translate("Examples", "There is no example called \"%1\".").arg(name)};
    Result<Project> project = readProjectFolder(examplesPath(name));
    if (!project)
        return project;
    const QJsonDocument notes = examplesJson(name + "/notes.json");
    for (const QString& noted : blocksNotedIn(notes, "watch") + blocksNotedIn(notes, "try"))
        markNotedBlock(*project, noted);
    return project;
}

} // namespace windfall
