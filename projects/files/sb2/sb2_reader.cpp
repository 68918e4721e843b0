#include "projects/files/sb2/sb2_reader.h"

#include "projects/files/normalise.h"
#include "projects/files/sb2/asset_converter.h"
#include "projects/files/sb2/script_converter.h"
#include "projects/files/sb3/monitors.h"
#include "projects/files/storage/json_values.h"

namespace windfall::sb2 {
namespace {

RotationStyle convertRotationStyle(const QString& name)
{
    if (name == u"none")
        return RotationStyle::None;
    return name == u"leftRight" ? RotationStyle::LeftRight : RotationStyle::AllAround;
}

Pose convertPose(Json json)
{
    return {.x = json["scratchX"].toNumber(),
            .y = json["scratchY"].toNumber(),
            .direction = readDirection(json["direction"]),
            .size = json["scale"].toNumber(1) * 100,
            .costume = readIndex(json["currentCostumeIndex"]),
            .rotationStyle = convertRotationStyle(json["rotationStyle"].toText()),
            .visible = json["visible"].toBool(true),
            .draggable = json["isDraggable"].toBool()};
}

QJsonObject convertVideoSettings(Json stage)
{
    QJsonObject settings;
    if (const Json alpha = stage["videoAlpha"]; alpha.exists())
        settings.insert(u"videoTransparency", 100 - 100 * std::clamp(alpha.toNumber(), 0.0, 1.0));
    if (const Json isOn = stage["info"]["videoOn"]; isOn.exists())
        settings.insert(u"videoState", isOn.toBool() ? "on" : "off");
    return settings;
}

// Of several with one id, the last counts.
template <typename Thing>
QList<Thing> withoutRepeats(const QList<Thing>& things)
{
    QList<Thing> kept;
    QHash<QString, qsizetype> places;
    for (const Thing& thing : things) {
        const qsizetype place = places.value(thing.id, kept.size());
        places.insert(thing.id, place);
        if (place == kept.size())
            kept.append(thing);
        else
            kept[place] = thing;
    }
    return kept;
}

class SpriteConverter {
public:
    SpriteConverter(Package& package, Loading& loading) : m_assets(package, loading), m_loading(loading) {}

    Sprite convert(Json json, bool isStage)
    {
        Sprite sprite{.name = json["objName"].toText(), .isStage = isStage, .pose = convertPose(json)};
        const qsizetype things =
            json["costumes"].size() + json["sounds"].size() + json["variables"].size() + json["lists"].size();
        if (!m_loading.allow(Loading::Limit::Sprites) || !m_loading.allow(Loading::Limit::Things, things))
            return sprite;
        for (const Json costume : json["costumes"])
            sprite.costumes.append(m_assets.costume(costume, isStage));
        for (const Json sound : json["sounds"])
            sprite.sounds.append(m_assets.sound(sound));
        m_names.enter(sprite.name, isStage);
        convertData(json, sprite);
        convertScripts(json, sprite, m_names, m_loading);
        return sprite;
    }

    QList<Message> messages() const { return m_names.messages(); }

private:
    void convertData(Json json, Sprite& sprite)
    {
        for (const Json variable : json["variables"]) {
            const QString name = variable["name"].toText();
            const bool isCloud = sprite.isStage && variable["isPersistent"].toBool();
            sprite.variables.append(
                {m_names.declare("VARIABLE", name), name, variable["value"].toValue(), isCloud});
        }
        for (const Json list : json["lists"]) {
            const QString name = list["listName"].toText();
            sprite.lists.append(
                {m_names.declare("LIST", name), name, readListItems(list["contents"], m_loading)});
        }
        sprite.variables = withoutRepeats(sprite.variables);
        sprite.lists = withoutRepeats(sprite.lists);
    }

    AssetConverter m_assets;
    Names m_names;
    Loading& m_loading;
};

class MonitorConverter {
public:
    explicit MonitorConverter(const Project& project)
        : m_stage(project.stage()), m_extensions(extensionsOf(project))
    {
        for (const Sprite& sprite : project.sprites) {
            if (!m_sprites.contains(sprite.name))
                m_sprites.insert(sprite.name, &sprite);
            for (const Variable& variable : sprite.variables)
                m_variables.insert({&sprite, variable.name}, variable.id);
            // A list's monitor does not say whose it is. Scratch 3 takes the last.
            for (const List& list : sprite.lists)
                m_lists.insert(list.name, {&sprite, list.id});
        }
    }

    std::optional<Monitor> convert(Json json) const
    {
        Monitor monitor{.position = readPoint(json["x"], json["y"]),
                        .size = {json["width"].toNumber(), json["height"].toNumber()},
                        .visible = json["visible"].toBool(true),
                        .sliderMin = json["sliderMin"].toNumber(0),
                        .sliderMax = json["sliderMax"].toNumber(100),
                        .isDiscrete = json["isDiscrete"].toBool(true)};
        const Sprite* owner =
            json["listName"].exists() ? pointAtList(json, monitor) : pointAtReporter(json, monitor);
        if (!owner || !isWanted(monitor))
            return std::nullopt;
        if (!owner->isStage)
            monitor.sprite = owner->id;
        return monitor;
    }

private:
    const Sprite* pointAtList(Json json, Monitor& monitor) const
    {
        const QString name = json["listName"].toText();
        const auto [owner, id] = m_lists.value(name);
        monitor.id = id;
        monitor.opcode = "data_listcontents";
        monitor.parameters.insert("LIST", name);
        monitor.mode = Monitor::Mode::List;
        return owner;
    }

    const Sprite* pointAtReporter(Json json, Monitor& monitor) const
    {
        const Sprite* owner = m_sprites.value(json["target"].toText());
        const std::optional<Block> reporter = convertReporter(json["cmd"].toText(), json["param"]);
        if (!owner || !reporter)
            return nullptr;
        monitor.opcode = reporter->opcode;
        for (const Field& field : reporter->fields)
            monitor.parameters.insert(field.name, field.value);
        const int mode = readIndex(json["mode"]);
        monitor.mode = mode == 2   ? Monitor::Mode::Large
                       : mode == 3 ? Monitor::Mode::Slider
                                   : Monitor::Mode::Default;
        if (monitor.opcode != u"data_variable") {
            monitor.id = (owner->isStage ? QString() : owner->name + u'_') + sb3::monitorIdFor(monitor);
            return owner;
        }
        const QString name = reporter->fieldValue(u"VARIABLE");
        for (const Sprite* scope : {owner, &m_stage}) {
            monitor.id = m_variables.value({scope, name});
            if (!monitor.id.isEmpty())
                return scope;
        }
        return nullptr;
    }

    // A hidden monitor does not bring its extension in, and video has none in Scratch 3.
    bool isWanted(const Monitor& monitor) const
    {
        const QString extension = extensionOf(monitor.opcode);
        return extension.isEmpty()
               || (extension != u"videoSensing" && (monitor.visible || m_extensions.contains(extension)));
    }

    const Sprite& m_stage;
    QStringList m_extensions;
    QHash<QString, const Sprite*> m_sprites;
    QHash<std::pair<const Sprite*, QString>, QString> m_variables;
    QHash<QString, std::pair<const Sprite*, QString>> m_lists;
};

QList<Monitor> convertMonitors(Json children, const Project& project)
{
    const MonitorConverter converter(project);
    QList<Monitor> monitors;
    for (const Json child : children) {
        if (const std::optional<Monitor> monitor =
                child["objName"].exists() ? std::nullopt : converter.convert(child))
            monitors.append(*monitor);
    }
    return withoutRepeats(monitors);
}

} // namespace

Project readProject(Package& package, Loading& loading)
{
    const Json stage = package.description();
    SpriteConverter converter(package, loading);
    Project project{.sprites = {converter.convert(stage, true)}, .tempo = stage["tempoBPM"].toNumber(60)};
    project.sprites.first().extras = convertVideoSettings(stage);

    // The children are sprites from back to front, mixed with monitors.
    QHash<SpriteId, double> listOrder;
    for (const Json child : stage["children"]) {
        if (!loading.allow(Loading::Limit::Things))
            return project;
        if (!child["objName"].exists())
            continue;
        Sprite& sprite = project.sprites.emplace_back(converter.convert(child, false));
        sprite.layer = int(project.sprites.size()) - 1;
        listOrder.insert(sprite.id, child["indexInLibrary"].toNumber(sprite.layer));
    }
    project.messages = converter.messages();
    project.monitors = convertMonitors(stage["children"], project);
    std::ranges::stable_sort(project.sprites.begin() + 1, project.sprites.end(), {},
                             [&](const Sprite& sprite) { return listOrder.value(sprite.id); });
    return project;
}

Sprite readSprite(Package& package, Loading& loading)
{
    return SpriteConverter(package, loading).convert(package.description(), false);
}

} // namespace windfall::sb2
