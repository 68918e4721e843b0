#include "projects/files/parcel.h"

#include "blocks/edits/anatomy.h"
#include "projects/files/normalise.h"
#include "projects/files/project_file.h"
#include "projects/files/text/plain_art.h"
#include "sprites/model/mentions.h"

#include <QCoreApplication>

namespace windfall {
namespace {

constexpr QStringView parcelKey = u"windfallParcel";
constexpr int parcelVersion = 1;
const QStringList parcelKindNames = {"script", "sprite", "costume", "sound"};

QList<Field> allFieldsIn(const Scripts& scripts)
{
    QList<Field> fields;
    forEachBlock(scripts, [&](const Block& block) {
        fields += block.fields;
        for (const Input& input : block.inputs) {
            if (input.shadow)
                fields.append(input.shadow->field);
        }
    });
    return fields;
}

QSet<QString> idsNamedIn(const Scripts& scripts)
{
    QSet<QString> ids;
    for (const Field& field : allFieldsIn(scripts))
        ids.insert(field.id);
    return ids;
}

template <typename Thing>
QList<Thing> thoseAmong(const QSet<QString>& ids, QList<Thing> things)
{
    things.removeIf([&](const Thing& thing) { return !ids.contains(thing.id); });
    return things;
}

Parcel parcelAround(Parcel::Kind kind, Sprite sprite, const Project& origin = {.sprites = {Sprite()}})
{
    const QSet<QString> ids = idsNamedIn(sprite.scripts);
    const Sprite stage{.name = "Stage",
                       .isStage = true,
                       .costumes = {defaultCostume(true)},
                       .variables = thoseAmong(ids, origin.stage().variables),
                       .lists = thoseAmong(ids, origin.stage().lists)};
    sprite.layer = 1;
    if (sprite.costumes.isEmpty())
        sprite.costumes = {defaultCostume(false)};
    return {kind, {.sprites = {stage, sprite}, .messages = thoseAmong(ids, origin.messages)}};
}

Scripts withCalledDefinitions(const Stack& stack, const Sprite& origin)
{
    QHash<QString, Script> definitions;
    for (const Script& script : origin.scripts) {
        const Block& top = script.blocks.first();
        if (isDefinition(top) && !definitions.contains(top.procedure->code))
            definitions.insert(top.procedure->code, script);
    }
    if (isDefinition(stack.first()))
        definitions.remove(stack.first().procedure->code);
    Scripts scripts = {{.blocks = stack}};
    // The list grows, since a definition may call others.
    for (qsizetype index = 0; index < scripts.size(); ++index) {
        forEachBlock(Stack(scripts.at(index).blocks), [&](const Block& block) {
            if (isCall(block) && definitions.contains(block.procedure->code))
                scripts.append(definitions.take(block.procedure->code));
        });
    }
    return scripts;
}

// An id may mean something else in another project, and so these must be found there by name.
template <typename Thing>
void renewIds(QList<Thing>& things, QHash<QString, QString>& newIds)
{
    for (Thing& thing : things)
        thing.id = *newIds.insert(thing.id, newId());
}

template <typename Thing, typename Content>
void fillFrom(const QList<Thing>& brought, QList<Thing>& things, Content Thing::*content)
{
    for (const Thing& original : brought) {
        if (const auto made = std::ranges::find(things, original.id, &Thing::id); made != things.end())
            (*made).*content = original.*content;
    }
}

} // namespace

Parcel scriptParcel(const Project& project, const SpriteId& sprite, const Stack& stack)
{
    const Sprite& origin = *project.sprite(sprite);
    Sprite bearer{.name = origin.isStage ? QStringLiteral("Sprite1") : origin.name,
                  .scripts = withCalledDefinitions(stack, origin)};
    bearer.sounds = soundsNamedIn(bearer.scripts, origin);
    if (!origin.isStage) {
        const QSet<QString> ids = idsNamedIn(bearer.scripts);
        bearer.variables = thoseAmong(ids, origin.variables);
        bearer.lists = thoseAmong(ids, origin.lists);
    }
    return parcelAround(Parcel::Kind::Script, bearer, project);
}

Parcel spriteParcel(const Project& project, const SpriteId& sprite)
{
    return parcelAround(Parcel::Kind::Sprite, *project.sprite(sprite), project);
}

Parcel costumeParcel(const Costume& costume)
{
    return parcelAround(Parcel::Kind::Costume, {.name = "Sprite1", .costumes = {costume}});
}

Parcel soundParcel(const Sound& sound)
{
    return parcelAround(Parcel::Kind::Sound, {.name = "Sprite1", .sounds = {sound}});
}

QList<Sound> soundsNamedIn(const Scripts& scripts, const Sprite& sprite)
{
    QSet<QString> names;
    for (const Field& field : allFieldsIn(scripts)) {
        if (field.name == u"SOUND_MENU")
            names.insert(field.value);
    }
    QList<Sound> sounds = sprite.sounds;
    sounds.removeIf([&](const Sound& sound) { return !names.contains(sound.name); });
    return sounds;
}

SpriteId addSpriteFrom(const Parcel& parcel, Project& project)
{
    Sprite stage = parcel.project.stage();
    QList<Message> messages = parcel.project.messages;
    QHash<QString, QString> newIds;
    renewIds(stage.variables, newIds);
    renewIds(stage.lists, newIds);
    renewIds(messages, newIds);
    Sprite sprite = parcel.sprite();
    sprite.id = newId();
    changeFields(
        sprite.scripts, [&](const Field& field) { return newIds.contains(field.id); },
        [&](Field& field) { field.id = newIds.value(field.id); });

    Loading loading;
    normaliseNewSprite(project, sprite, loading);
    fillFrom(stage.variables, project.sprites.first().variables, &Variable::value);
    fillFrom(stage.lists, project.sprites.first().lists, &List::items);
    return sprite.id;
}

Result<QByteArray> writeParcel(const Parcel& parcel)
{
    Project project = parcel.project;
    project.extras.insert(
        parcelKey, QJsonObject{{"version", parcelVersion}, {"kind", parcelKindNames[int(parcel.kind)]}});
    return writeProject(project);
}

Result<Parcel> readParcel(const QByteArray& bytes)
{
    const Error damaged{QCoreApplication::translate("Parcel", "It is damaged, or from a newer Windfall.")};
    const Result<OpenedProject> opened = readProject(bytes, {});
    if (!opened || opened->project.sprites.size() != 2)
        return damaged;
    const QJsonValue label = opened->project.extras.value(parcelKey);
    const qsizetype kind = parcelKindNames.indexOf(label[u"kind"].toString());
    if (label[u"version"] != parcelVersion || kind < 0)
        return damaged;
    Parcel parcel{Parcel::Kind(kind), opened->project};
    if ((parcel.kind == Parcel::Kind::Script && parcel.sprite().scripts.isEmpty())
        || (parcel.kind == Parcel::Kind::Sound && parcel.sprite().sounds.isEmpty()))
        return damaged;
    return parcel;
}

} // namespace windfall
