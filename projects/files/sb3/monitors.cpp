#include "projects/files/sb3/monitors.h"

#include "blocks/catalogue.h"
#include "projects/files/monitor_place.h"
#include "projects/files/storage/json_values.h"

namespace windfall::sb3 {
namespace {

constexpr std::array<QStringView, 4> monitorModeNames = {u"default", u"large", u"slider", u"list"};

bool showsList(const Monitor& monitor)
{
    return monitor.opcode == u"data_listcontents";
}

bool showsData(const Monitor& monitor)
{
    return showsList(monitor) || monitor.opcode == u"data_variable";
}

QString subjectParameter(const Monitor& monitor)
{
    return showsList(monitor) ? "LIST" : "VARIABLE";
}

// Finds what monitors show, by hash since a project may have thousands.
class MonitorSubjects {
public:
    struct Subject {
        const Sprite* owner = nullptr;
        QString name;
        const Value* value = nullptr; // Null for a list.
    };

    explicit MonitorSubjects(const Project& project)
    {
        for (const Sprite& sprite : project.sprites) {
            if (!sprite.isStage && !m_spritesByName.contains(sprite.name))
                m_spritesByName.insert(sprite.name, &sprite);
            m_spritesById.insert(sprite.id, &sprite);
            for (const Variable& variable : sprite.variables)
                add(variable.id, {&sprite, variable.name, &variable.value});
            for (const List& list : sprite.lists)
                add(list.id, {&sprite, list.name});
        }
    }

    const Sprite* spriteNamed(const QString& name) const { return m_spritesByName.value(name); }
    const Sprite* sprite(const SpriteId& id) const { return m_spritesById.value(id); }

    // Copies of a sprite share their variables' ids, and a renamed sprite's monitors keep its old name.
    std::optional<Subject> subjectOf(const Monitor& monitor) const
    {
        const auto& subjects = showsList(monitor) ? m_lists : m_variables;
        auto found = subjects.constFind({monitor.id, monitor.sprite});
        if (found == subjects.cend())
            found = subjects.constFind({monitor.id, {}});
        return showsData(monitor) && found != subjects.cend() ? std::optional(*found) : std::nullopt;
    }

private:
    // By id and sprite. Under no sprite stands the first that has the id.
    using Subjects = QHash<std::pair<QString, SpriteId>, Subject>;

    void add(const QString& id, const Subject& subject)
    {
        Subjects& subjects = subject.value ? m_variables : m_lists;
        subjects.insert({id, subject.owner->id}, subject);
        if (!subjects.contains({id, {}}))
            subjects.insert({id, {}}, subject);
    }

    QHash<QString, const Sprite*> m_spritesByName;
    QHash<SpriteId, const Sprite*> m_spritesById;
    Subjects m_variables;
    Subjects m_lists;
};

void pointAtSubject(Monitor& monitor, const MonitorSubjects::Subject& subject)
{
    monitor.sprite = subject.owner->isStage ? SpriteId() : subject.owner->id;
    monitor.parameters.insert(subjectParameter(monitor), subject.name);
}

Monitor::Mode readMonitorMode(Json json, const Monitor& monitor)
{
    const auto* found = std::ranges::find(monitorModeNames, json["mode"].toText());
    if (showsList(monitor))
        return Monitor::Mode::List;
    const auto mode = Monitor::Mode(found - monitorModeNames.begin());
    return mode < Monitor::Mode::List ? mode : Monitor::Mode::Default;
}

Monitor readMonitor(Json json, const MonitorSubjects& subjects)
{
    Monitor monitor{.id = json["id"].toText(),
                    .opcode = json["opcode"].toText(),
                    .position = readPoint(json["x"], json["y"]),
                    .size = {json["width"].toNumber(), json["height"].toNumber()},
                    .visible = json["visible"].toBool(true),
                    .sliderMin = json["sliderMin"].toNumber(0),
                    .sliderMax = json["sliderMax"].toNumber(100),
                    .isDiscrete = json["isDiscrete"].toBool(true)};
    monitor.mode = readMonitorMode(json, monitor);
    for (const auto& [name, value] : json["params"].members())
        monitor.parameters.insert(name, value.toText());
    if (const Sprite* sprite =
            json["spriteName"].isString() ? subjects.spriteNamed(json["spriteName"].toText()) : nullptr)
        monitor.sprite = sprite->id;
    if (const auto subject = subjects.subjectOf(monitor))
        pointAtSubject(monitor, *subject);
    return monitor;
}

// Scratch makes a new id for a sprite's own reporter, but trusts the file for the others.
QString savedMonitorId(const Monitor& monitor)
{
    const QString expected = monitorIdFor(monitor);
    const QString stem = expected.section(u'_', 0, 0);
    const bool keeps = showsData(monitor) || monitor.id.contains(stem) || !monitor.sprite.isEmpty();
    return keeps && !monitor.id.isEmpty() ? monitor.id : expected;
}

// On the generous side, since there are no fonts to ask and the value may grow.
QSizeF roughMonitorSize(const Monitor& monitor, const MonitorSubjects& subjects)
{
    if (showsList(monitor))
        return monitor.size.isEmpty() ? usualListMonitorSize : monitor.size;
    constexpr double rowHeight = 23;
    constexpr double valueWidth = 90;
    if (monitor.mode == Monitor::Mode::Large)
        return {valueWidth, rowHeight};
    const Sprite* sprite = subjects.sprite(monitor.sprite);
    const BlockSpec* spec = Catalogue::standard().find(monitor.opcode);
    const QString label = (sprite ? sprite->name : QString()) + (spec ? spec->label : monitor.opcode)
                          + monitor.parameters.values().join(u' ');
    // A Chinese character has three bytes, and is about twice as wide as a letter.
    constexpr double widthOfByte = 6.5;
    return {std::ceil(valueWidth + widthOfByte * double(label.toUtf8().size())),
            monitor.mode == Monitor::Mode::Slider ? 2 * rowHeight : rowHeight};
}

// Scratch looks for room for all the monitors of a file at once, and so finds the same corner for each.
QList<Monitor> withPlacesForThoseShown(QList<Monitor> monitors, const MonitorSubjects& subjects)
{
    QList<QRectF> taken;
    for (const Monitor& monitor : std::as_const(monitors)) {
        if (monitor.visible && monitor.position)
            taken.append({*monitor.position, roughMonitorSize(monitor, subjects)});
    }
    for (Monitor& monitor : monitors) {
        if (monitor.visible && !monitor.position) {
            const QSizeF size = roughMonitorSize(monitor, subjects);
            monitor.position = freeMonitorPlace(size, taken);
            taken.append({*monitor.position, size});
        }
    }
    return monitors;
}

void writeMonitor(JsonWriter& json, Monitor monitor, const MonitorSubjects& subjects)
{
    const auto subject = subjects.subjectOf(monitor);
    if (subject)
        pointAtSubject(monitor, *subject);
    const Sprite* sprite = subjects.sprite(monitor.sprite);

    json.beginObject().key(u"id").text(savedMonitorId(monitor));
    json.key(u"mode").text(monitorModeNames.at(size_t(monitor.mode)));
    json.key(u"opcode").text(monitor.opcode).key(u"params").beginObject();
    if (showsData(monitor) && !subject) // Scratch fails without this parameter.
        monitor.parameters.insert(subjectParameter(monitor),
                                  monitor.parameters.value(subjectParameter(monitor)));
    for (auto parameter = monitor.parameters.cbegin(); parameter != monitor.parameters.cend(); ++parameter)
        json.key(parameter.key()).text(parameter.value());
    json.endObject().key(u"spriteName").textOrNull(sprite && !sprite->isStage ? sprite->name : QString());
    json.key(u"value");
    if (showsList(monitor))
        json.beginArray().endArray();
    else if (subject)
        json.value(*subject->value);
    else
        json.text({});
    json.key(u"width").finiteNumber(monitor.size.width()).key(u"height").finiteNumber(monitor.size.height());
    if (monitor.position)
        json.key(u"x").finiteNumber(monitor.position->x()).key(u"y").finiteNumber(monitor.position->y());
    json.key(u"visible").boolean(monitor.visible);
    if (!showsList(monitor)) {
        json.key(u"sliderMin")
            .finiteNumber(monitor.sliderMin)
            .key(u"sliderMax")
            .finiteNumber(monitor.sliderMax);
        json.key(u"isDiscrete").boolean(monitor.isDiscrete);
    }
    json.endObject();
}

} // namespace

QList<Monitor> readMonitors(Json array, const Project& project, Loading& loading)
{
    const MonitorSubjects subjects(project);
    QList<Monitor> monitors;
    for (const Json json : array) {
        if (json["opcode"].isString() && loading.allowBlockParts(json["params"].size()))
            monitors.append(readMonitor(json, subjects));
    }
    return monitors;
}

void writeMonitors(JsonWriter& json, const Project& project)
{
    const MonitorSubjects subjects(project);
    json.beginArray();
    for (const Monitor& monitor : withPlacesForThoseShown(project.monitors, subjects))
        writeMonitor(json, monitor, subjects);
    json.endArray();
}

QString monitorIdFor(const Monitor& monitor)
{
    const bool isCore = monitor.opcode.startsWith(u"sensing_") || monitor.opcode.startsWith(u"looks_")
                        || monitor.opcode.startsWith(u"motion_") || monitor.opcode.startsWith(u"sound_");
    QString id = isCore ? monitor.opcode.section(u'_', 1) : monitor.opcode;
    for (const QString& parameter : monitor.parameters)
        id += u'_' + (isCore ? parameter.toLower() : parameter);
    return id;
}

} // namespace windfall::sb3
