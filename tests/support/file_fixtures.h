#pragma once

#include "projects/files/project_file.h"
#include "projects/files/storage/archive.h"

#include <QJsonDocument>

// Small Scratch files, written out by the tests themselves. JSON is spelt with ' for " and ` for \".

namespace windfall::fixtures {

inline const QByteArray squareSvg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10"/></svg>)";

inline QString squareId()
{
    return Asset::fromBytes(squareSvg, "svg").id;
}

inline QByteArray json(QByteArray text)
{
    return text.replace('\'', '"').replace('`', "\\\"").replace("SQUARE", squareId().toLatin1());
}

// Later keys win, so `members` can replace any of the usual ones.
inline QByteArray target(const QByteArray& name, const QByteArray& members = {})
{
    return "{'name':'" + name + "','isStage':" + (name == "Stage" ? "true" : "false")
           + ",'costumes':[{'name':'square','assetId':'SQUARE','dataFormat':'svg','rotationCenterX':3,"
             "'rotationCenterY':4}]"
           + (members.isEmpty() ? "" : ",") + members + "}";
}

inline QByteArray projectJson(const QByteArrayList& targets, const QByteArray& members = "'monitors':[]")
{
    return json("{'targets':[" + targets.join(',') + "]," + members + "}");
}

inline QByteArray zipped(const QList<Archive::Entry>& entries)
{
    return *Archive::pack(entries);
}

inline QByteArray sb3(const QByteArray& description, const QString& name = "project.json")
{
    return zipped({{name, description}, {squareId() + ".svg", squareSvg}});
}

inline QByteArray sb3WithBlocks(const QByteArray& blocks)
{
    return sb3(projectJson({target("Stage"), target("Cat", "'blocks':{" + blocks + "}")}));
}

inline OpenedProject opened(const QByteArray& file)
{
    Result<OpenedProject> result = readProject(file, "test.sb3");
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return *result;
}

// Empty if the file opens.
inline QString refusalOf(const QByteArray& file)
{
    const Result<OpenedProject> result = readProject(file, "test.sb3");
    return result ? QString() : result.error().message;
}

inline QJsonObject savedJson(const Project& project)
{
    const Result<Archive> archive = Archive::open(*writeProject(project));
    return QJsonDocument::fromJson(archive->read(0, 1 << 24).bytes).object();
}

// "looks_say(MESSAGE=hi) control_if(SUBSTACK{looks_hide})": a stack without its ids.
inline QString outline(const Stack& stack)
{
    QStringList blocks;
    for (const Block& block : stack) {
        QStringList parts;
        for (const Field& field : block.fields)
            parts.append(field.name + u':' + field.value);
        for (const Input& input : block.inputs) {
            parts.append(input.name + (input.shadow ? u'=' + input.shadow->field.value : QString())
                         + (input.blocks.isEmpty() ? QString() : u'{' + outline(input.blocks) + u'}'));
        }
        blocks.append(block.opcode + (parts.isEmpty() ? QString() : u'(' + parts.join(u' ') + u')'));
    }
    return blocks.join(u' ');
}

inline QString outline(const Sprite& sprite)
{
    QStringList scripts;
    for (const Script& script : sprite.scripts)
        scripts.append(outline(script.blocks));
    return scripts.join(" | ");
}

template <typename Thing>
QStringList namesOf(const QList<Thing>& things)
{
    QStringList names;
    for (const Thing& thing : things)
        names.append(thing.name);
    return names;
}

} // namespace windfall::fixtures
