#include "projects/files/sb3/sb3_writer.h"

#include "projects/files/normalise.h"
#include "projects/files/sb3/monitors.h"
#include "projects/files/sb3/script_writer.h"
#include "projects/files/sb3/xml_letters.h"

namespace windfall::sb3 {
namespace {

void writeData(JsonWriter& json, const Sprite& sprite, const QList<Message>& messages)
{
    json.key(u"variables").beginObject();
    for (const Variable& variable : sprite.variables) {
        json.key(variable.id).beginArray().text(variable.name).value(variable.value);
        if (variable.isCloud)
            json.boolean(true);
        json.endArray();
    }
    json.endObject().key(u"lists").beginObject();
    for (const List& list : sprite.lists) {
        json.key(list.id).beginArray().text(list.name).beginArray();
        for (const Value& item : list.items)
            json.value(item);
        json.endArray().endArray();
    }
    json.endObject().key(u"broadcasts").beginObject();
    for (const Message& message : messages)
        json.key(message.id).text(message.name);
    json.endObject();
}

// Opens the object of a costume or sound. `earlierNames` are those before it in its list.
void beginAsset(JsonWriter& json, const QString& name, const Asset& asset, QHash<QString, int>& earlierNames)
{
    json.beginObject().key(u"name").text(name).key(u"assetId").text(asset.id);
    json.key(u"dataFormat").text(asset.format).key(u"md5ext").text(asset.fileName());
    // Scratch's validator refuses two entries that are alike in every way.
    if (const int earlier = earlierNames[name]++; earlier > 0)
        json.key(u"copy").number(earlier);
}

void writeCostumes(JsonWriter& json, const QList<Costume>& costumes)
{
    QHash<QString, int> names;
    json.key(u"costumes").beginArray();
    for (const Costume& costume : costumes) {
        beginAsset(json, costume.name(), costume.asset(), names);
        json.key(u"bitmapResolution").finiteNumber(std::round(costume.bitmapResolution()));
        json.key(u"rotationCenterX").finiteNumber(costume.rotationCentre().x());
        json.key(u"rotationCenterY").finiteNumber(costume.rotationCentre().y()).endObject();
    }
    json.endArray();
}

void writeSounds(JsonWriter& json, const QList<Sound>& sounds)
{
    QHash<QString, int> names;
    json.key(u"sounds").beginArray();
    for (const Sound& sound : sounds) {
        beginAsset(json, sound.name, sound.asset, names);
        json.key(u"format").text(sound.encoding).key(u"rate").finiteNumber(std::round(sound.rate));
        json.key(u"sampleCount").finiteNumber(std::round(sound.sampleCount)).endObject();
    }
    json.endArray();
}

void writePose(JsonWriter& json, const Pose& pose)
{
    json.key(u"visible").boolean(pose.visible).key(u"x").finiteNumber(pose.x).key(u"y").finiteNumber(pose.y);
    json.key(u"size").finiteNumber(pose.size).key(u"direction").finiteNumber(pose.direction);
    json.key(u"draggable")
        .boolean(pose.draggable)
        .key(u"rotationStyle")
        .text(rotationStyleName(pose.rotationStyle));
}

// Opens a target and writes what the stage and a sprite both have.
void beginTarget(JsonWriter& json, const Sprite& sprite, bool isStage, const QList<Message>& messages)
{
    json.beginObject().key(u"isStage").boolean(isStage).key(u"name").text(isStage ? "Stage" : sprite.name);
    writeData(json, sprite, messages);
    writeScripts(json, sprite);
    json.key(u"currentCostume").number(std::max(sprite.pose.costume, 0));
    writeCostumes(json, sprite.costumes);
    writeSounds(json, sprite.sounds);
    json.key(u"volume").finiteNumber(sprite.pose.volume).members(sprite.extras);
}

void writeTargets(JsonWriter& json, const Project& project)
{
    json.key(u"targets").beginArray();
    for (const Sprite& sprite : project.sprites) {
        beginTarget(json, sprite, sprite.isStage, sprite.isStage ? project.messages : QList<Message>());
        json.key(u"layerOrder").number(sprite.isStage ? 0 : std::max(sprite.layer, 1));
        if (sprite.isStage)
            json.key(u"tempo").finiteNumber(project.tempo);
        else
            writePose(json, sprite.pose);
        json.endObject();
    }
    json.endArray();
}

} // namespace

JsonWriter describeProject(const Project& project)
{
    JsonWriter json(standInsForXml(project));
    json.beginObject();
    writeTargets(json, project);
    json.key(u"monitors");
    writeMonitors(json, project);
    json.key(u"extensions").beginArray();
    for (const QString& extension : extensionsOf(project))
        json.text(extension);
    json.endArray();

    QJsonObject extras = project.extras;
    json.key(u"meta").beginObject().key(u"semver").text(u"3.0.0").key(u"vm").text(u"0.2.0");
    json.key(u"agent").text(u"Windfall").members(extras.take(u"meta").toObject()).endObject();
    json.members(extras).endObject();
    return json;
}

JsonWriter describeSprite(const Sprite& sprite)
{
    JsonWriter json(standInsForXml({.sprites = {sprite}}));
    beginTarget(json, sprite, false, {});
    writePose(json, sprite.pose);
    json.endObject();
    return json;
}

} // namespace windfall::sb3
