#include "projects/headless/state_line.h"

#include "projects/files/storage/json_writer.h"

#include <QCoreApplication>

namespace windfall {
namespace {

// Of two variables with one name, the first is shown.
template <typename Thing, typename Write>
void writeByName(JsonWriter& json, const QList<Thing>& things, Write write)
{
    QSet<QStringView> names;
    json.beginObject();
    for (qsizetype index = 0; index < things.size(); ++index) {
        if (names.contains(things[index].name))
            continue;
        names.insert(things[index].name);
        json.key(things[index].name);
        write(size_t(index));
    }
    json.endObject();
}

void writeTargetState(JsonWriter& json, const World& world, const Target& target)
{
    const Sprite& sprite = world.spriteOf(target);
    json.beginObject().key(u"name").text(sprite.name);
    if (!target.isStage()) {
        const Pose& pose = target.pose;
        json.key(u"clone").boolean(target.isClone).key(u"x").number(pose.x).key(u"y").number(pose.y);
        json.key(u"direction").number(pose.direction).key(u"size").number(pose.size);
        json.key(u"visible").boolean(pose.visible);
    }
    json.key(u"costume").text(world.costumeOf(target).name()).key(u"variables");
    writeByName(json, sprite.variables, [&](size_t index) { json.text(target.variables[index].toText()); });
    json.key(u"lists");
    writeByName(json, sprite.lists, [&](size_t index) {
        json.beginArray();
        for (const Value& item : target.lists[index])
            json.text(item.toText());
        json.endArray();
    });
    json.endObject();
}

} // namespace

Result<QByteArray> stateLine(const Runtime& runtime, const QList<Speech>& said)
{
    JsonWriter json(limits::stateLineBytes);
    json.beginObject().key(u"frame").number(double(runtime.frame())).key(u"said").beginArray();
    for (const Speech& speech : said)
        json.beginObject().key(u"target").text(speech.speaker).key(u"text").text(speech.text).endObject();
    json.endArray().key(u"targets").beginArray();
    for (const Target* target : runtime.world().backToFront())
        writeTargetState(json, runtime.world(), *target);
    json.endArray().endObject();
    if (json.isOverfull() || said.size() > limits::speeches)
        return stateTooBig();
    return json.bytes() + '\n';
}

Error stateTooBig()
{
    return {QCoreApplication::translate("StateLine",
                                        "The project's state is too big to write: more than %1 MB, or more "
                                        "than %2 things said. Try fewer --frames.")
                .arg(limits::stateLineBytes / limits::megabyte)
                .arg(limits::speeches)};
}

} // namespace windfall
