#include "projects/files/sb3/sb3_reader.h"

#include "projects/files/sb3/monitors.h"
#include "projects/files/sb3/script_reader.h"
#include "projects/files/storage/json_values.h"

namespace windfall::sb3 {
namespace {

struct Sb3Text {
    Q_DECLARE_TR_FUNCTIONS(Sb3Reader)
};

Asset readAsset(Json json, Package& package, QString (*knownFormat)(const QString&))
{
    const QString fileName = json["md5ext"].toText();
    const QString id = json["assetId"].isString() ? json["assetId"].toText() : fileName.section(u'.', 0, 0);
    const QString format =
        json["dataFormat"].isString() ? json["dataFormat"].toText() : fileName.section(u'.', 1);
    return package.asset({id + u'.' + format, fileName}, id, knownFormat(format));
}

Costume readCostume(Json json, Package& package)
{
    return package.costume(json["name"].toText(), readAsset(json, package, costumeFormat),
                           readPoint(json["rotationCenterX"], json["rotationCenterY"]),
                           json["bitmapResolution"].toNumber());
}

Sound readSound(Json json, Package& package)
{
    return {.name = json["name"].toText(),
            .asset = readAsset(json, package, soundFormat),
            .rate = json["rate"].toNumber(),
            .sampleCount = json["sampleCount"].toNumber(),
            .encoding = json["format"].toText()};
}

Pose readPose(Json json)
{
    return {.x = json["x"].toNumber(),
            .y = json["y"].toNumber(),
            .direction = readDirection(json["direction"]),
            .size = json["size"].toNumber(100),
            .volume = json["volume"].toNumber(100),
            .costume = readIndex(json["currentCostume"]),
            .rotationStyle =
                rotationStyleNamed(json["rotationStyle"].toText()).value_or(RotationStyle::AllAround),
            .visible = json["visible"].toBool(true),
            .draggable = json["draggable"].toBool()};
}

void readData(Json json, Sprite& sprite, Loading& loading)
{
    const QString damaged =
        Sb3Text::tr("A variable or list of \"%1\" was damaged and was left out.").arg(sprite.name);
    for (const auto& [id, array] : json["variables"].members()) {
        if (array.at(0).exists())
            sprite.variables.append({id, array.at(0).toText(), array.at(1).toValue(), array.at(2).toBool()});
        else
            loading.warn(damaged);
    }
    for (const auto& [id, array] : json["lists"].members()) {
        if (array.at(0).exists())
            sprite.lists.append({id, array.at(0).toText(), readListItems(array.at(1), loading)});
        else
            loading.warn(damaged);
    }
}

qsizetype countThings(Json target)
{
    qsizetype count = 0;
    for (const char* key : {"costumes", "sounds", "variables", "lists", "broadcasts"})
        count += target[key].size();
    return count;
}

Sprite readTarget(Json json, Package& package, Loading& loading)
{
    Sprite sprite{.name = json["name"].toText(),
                  .isStage = json["isStage"].toBool(),
                  .pose = readPose(json),
                  .layer = readIndex(json["layerOrder"])};
    if (!loading.allow(Loading::Limit::Sprites) || !loading.allow(Loading::Limit::Things, countThings(json)))
        return sprite;
    sprite.extras =
        json.otherMembers({"isStage", "name",       "variables",      "lists",     "broadcasts",
                           "blocks",  "comments",   "currentCostume", "costumes",  "sounds",
                           "volume",  "layerOrder", "tempo",          "visible",   "x",
                           "y",       "size",       "direction",      "draggable", "rotationStyle"});
    for (const Json costume : json["costumes"])
        sprite.costumes.append(readCostume(costume, package));
    for (const Json sound : json["sounds"])
        sprite.sounds.append(readSound(sound, package));
    readData(json, sprite, loading);
    readScripts(json, sprite, loading);
    return sprite;
}

QJsonObject readProjectExtras(Json json)
{
    QJsonObject extras = json.otherMembers({"targets", "monitors", "extensions", "meta"});
    if (const QJsonObject meta = json["meta"].otherMembers({"semver", "vm", "agent"}); !meta.isEmpty())
        extras.insert(u"meta", meta);
    return extras;
}

} // namespace

Project readProject(Package& package, Loading& loading)
{
    const Json json = package.description();
    Project project{.extras = readProjectExtras(json)};
    project.extraFiles = package.filesNamedIn(project.extras);
    QSet<QString> messageIds;
    for (const Json target : json["targets"]) {
        if (!target.isObject()) {
            loading.warn(Sb3Text::tr("A sprite was damaged and was left out."));
            continue;
        }
        project.sprites.append(readTarget(target, package, loading));
        if (loading.refusal())
            return project;
        if (project.sprites.last().isStage)
            project.tempo = target["tempo"].toNumber(project.tempo);
        for (const auto& [id, name] : target["broadcasts"].members()) {
            if (!messageIds.contains(id))
                project.messages.append({id, name.toText()});
            messageIds.insert(id);
        }
    }
    if (!loading.allow(Loading::Limit::Things, json["monitors"].size() + json["extensions"].size()))
        return project;
    project.monitors = readMonitors(json["monitors"], project, loading);
    for (const Json extension : json["extensions"])
        project.extensions.append(extension.toText());
    return project;
}

Sprite readSprite(Package& package, Loading& loading)
{
    return readTarget(package.description(), package, loading);
}

} // namespace windfall::sb3
