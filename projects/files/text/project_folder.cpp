#include "projects/files/text/project_folder.h"

#include "projects/files/disk.h"
#include "projects/files/sb3/monitors.h"
#include "projects/files/text/binding.h"
#include "projects/files/text/data_monitor.h"
#include "projects/files/text/plain_art.h"
#include "sprites/audio/sound_recipe.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

// These errors are for whoever writes a bundled project, and no user meets them, so they are not translated.

namespace windfall {
namespace {

Value manifestValue(const QJsonValue& json)
{
    if (json.isBool())
        return json.toBool();
    return json.isDouble() ? Value(json.toDouble()) : Value(json.toString());
}

// It keeps the first fault and reads on, which spares each step a check.
class FolderReader {
public:
    FolderReader(QString path, const Catalogue& catalogue) : m_path(std::move(path)), m_catalogue(catalogue)
    {
    }

    Result<Project> read()
    {
        const QJsonObject manifest = jsonFile(QStringLiteral("manifest.json"));
        QJsonArray targets = manifest[u"sprites"].toArray();
        targets.prepend(manifest[u"stage"].toObject());
        for (const auto& target : std::as_const(targets))
            addSprite(target.toObject());
        for (qsizetype index = 0; index < targets.size(); ++index)
            addScripts(index, targets.at(index)[u"scripts"].toString());
        for (const auto& monitor : manifest[u"monitors"].toArray())
            addMonitor(monitor.toObject());
        m_project.tempo = manifest[u"tempo"].toDouble(m_project.tempo);
        if (m_fault)
            return Error{m_path + QLatin1String(": ") + *m_fault};
        return std::move(m_project);
    }

private:
    void fail(const QString& fault) { m_fault = m_fault.value_or(fault); }

    void allowOnly(const QJsonObject& object, const QString& keys)
    {
        for (const QString& key : object.keys()) {
            if (!keys.split(u' ').contains(key))
                fail(QStringLiteral("the manifest has \"%1\" where it may have: %2").arg(key, keys));
        }
    }

    QByteArray file(const QString& name)
    {
        const Result<QByteArray> bytes = readFile(QDir::cleanPath(m_path + u'/' + name));
        if (!bytes)
            fail(bytes.error().message);
        return bytes ? *bytes : QByteArray();
    }

    QJsonObject jsonFile(const QString& name)
    {
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(file(name), &error);
        if (!document.isObject())
            fail(QStringLiteral("%1 is not a JSON object: %2 at byte %3")
                     .arg(name, error.errorString())
                     .arg(error.offset));
        return document.object();
    }

    void addSprite(const QJsonObject& json)
    {
        allowOnly(json, "name scripts costumes costume sounds variables lists x y direction size volume "
                        "visible draggable rotationStyle layer");
        const bool isStage = m_project.sprites.isEmpty();
        Sprite sprite{.name = isStage ? QStringLiteral("Stage") : json[u"name"].toString(),
                      .isStage = isStage};
        if (!isStage && (sprite.name.isEmpty() || m_project.spriteNamed(sprite.name)))
            fail(QStringLiteral("each sprite needs a name of its own"));
        sprite.layer = json[u"layer"].toInt(int(m_project.sprites.size()));
        for (const auto& costume : json[u"costumes"].toArray())
            sprite.costumes.append(readCostume(costume.toObject()));
        if (sprite.costumes.isEmpty())
            sprite.costumes.append(defaultCostume(isStage));
        for (const auto& sound : json[u"sounds"].toArray())
            sprite.sounds.append(readSound(sound.toObject()));
        readPose(sprite, json);
        readData(sprite, json);
        m_project.sprites.append(std::move(sprite));
    }

    void readPose(Sprite& sprite, const QJsonObject& json)
    {
        Pose& pose = sprite.pose;
        pose.x = json[u"x"].toDouble(pose.x);
        pose.y = json[u"y"].toDouble(pose.y);
        pose.direction = json[u"direction"].toDouble(pose.direction);
        pose.size = json[u"size"].toDouble(pose.size);
        pose.volume = json[u"volume"].toDouble(pose.volume);
        pose.visible = json[u"visible"].toBool(pose.visible);
        pose.draggable = json[u"draggable"].toBool(pose.draggable);

        const auto style =
            rotationStyleNamed(json[u"rotationStyle"].toString(rotationStyleName(pose.rotationStyle)));
        const QString worn = json[u"costume"].toString(sprite.costumes.first().name());
        const auto costume = std::ranges::find(sprite.costumes, worn, &Costume::name);
        if (!style || costume == sprite.costumes.end()) {
            fail(QStringLiteral("\"%1\" has an unknown %2")
                     .arg(sprite.name, style ? "costume" : "rotationStyle"));
            return;
        }
        pose.rotationStyle = *style;
        pose.costume = int(costume - sprite.costumes.begin());
    }

    static void readData(Sprite& sprite, const QJsonObject& json)
    {
        const QJsonObject variables = json[u"variables"].toObject();
        for (const QString& name : variables.keys())
            sprite.variables.append({newId(), name, manifestValue(variables[name])});
        const QJsonObject lists = json[u"lists"].toObject();
        for (const QString& name : lists.keys()) {
            List& list = sprite.lists.emplace_back(List{newId(), name});
            for (const auto& item : lists[name].toArray())
                list.items.append(manifestValue(item));
        }
    }

    Costume readCostume(const QJsonObject& json)
    {
        allowOnly(json, "name file centre");
        const QString name = json[u"file"].toString();
        const QJsonArray centre = json[u"centre"].toArray();
        return {json[u"name"].toString(QFileInfo(name).baseName()),
                Asset::fromBytes(file(name), QFileInfo(name).suffix()),
                centre.size() == 2 ? std::optional(QPointF(centre[0].toDouble(), centre[1].toDouble()))
                                   : std::nullopt};
    }

    Sound readSound(const QJsonObject& json)
    {
        allowOnly(json, "name file recipe");
        const QString name = json[u"file"].toString();
        const Result<Sound> sound =
            soundFromRecipe(json[u"name"].toString(QFileInfo(name).baseName()),
                            name.isEmpty() ? json[u"recipe"].toObject() : jsonFile(name));
        if (!sound)
            fail(sound.error().message);
        return sound ? *sound : Sound();
    }

    void addScripts(qsizetype sprite, const QString& name)
    {
        if (name.isEmpty())
            return;
        const SpriteId id = m_project.sprites.at(sprite).id;
        const Paste paste = pasteText(m_project, id, QString::fromUtf8(file(name)), m_catalogue);
        for (const TextNotice& notice : paste.notices) {
            if (notice.kind == TextNotice::Kind::Unread || notice.kind == TextNotice::Kind::UnknownName)
                fail(name + QLatin1String(": ") + notice.toString());
        }
        paste.addTo(m_project, id);
    }

    std::optional<Monitor> watched(const QJsonObject& json) const
    {
        const Sprite* sprite =
            json.contains(u"sprite") ? m_project.spriteNamed(json[u"sprite"].toString()) : &m_project.stage();
        if (!sprite)
            return std::nullopt;
        const bool isList = json.contains(u"list");
        if (!json.contains(u"opcode"))
            return dataMonitor(m_project, *sprite, json[isList ? u"list" : u"variable"].toString(), isList);
        const BlockSpec* spec = m_catalogue.find(json[u"opcode"].toString());
        if (!spec || !spec->monitorable)
            return std::nullopt;
        Monitor monitor{.opcode = spec->opcode, .sprite = sprite->isStage ? SpriteId() : sprite->id};
        for (const Argument& argument : spec->arguments)
            monitor.parameters.insert(argument.name, argument.initial);
        monitor.id = sb3::monitorIdFor(monitor);
        return monitor;
    }

    void addMonitor(const QJsonObject& json)
    {
        allowOnly(json, "variable list opcode sprite x y mode min max discrete width height visible");
        std::optional<Monitor> monitor = watched(json);
        const qsizetype mode =
            QStringList{"default", "large", "slider"}.indexOf(json[u"mode"].toString("default"));
        if (!monitor || mode < 0) {
            fail(
                QStringLiteral("monitor %1 has an unknown value or mode").arg(m_project.monitors.size() + 1));
            return;
        }
        if (monitor->mode != Monitor::Mode::List)
            monitor->mode = static_cast<Monitor::Mode>(mode);
        if (json.contains(u"x") || json.contains(u"y"))
            monitor->position = QPointF(json[u"x"].toDouble(), json[u"y"].toDouble());
        monitor->size = {json[u"width"].toDouble(), json[u"height"].toDouble()};
        monitor->visible = json[u"visible"].toBool(monitor->visible);
        monitor->sliderMin = json[u"min"].toDouble(monitor->sliderMin);
        monitor->sliderMax = json[u"max"].toDouble(monitor->sliderMax);
        monitor->isDiscrete = json[u"discrete"].toBool(monitor->isDiscrete);
        m_project.monitors.append(*monitor);
    }

    QString m_path;
    const Catalogue& m_catalogue;
    Project m_project;
    std::optional<QString> m_fault;
};

} // namespace

Result<Project> readProjectFolder(const QString& path, const Catalogue& catalogue)
{
    return FolderReader(path, catalogue).read();
}

} // namespace windfall
