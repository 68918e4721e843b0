#include "projects/files/text/project_text.h"

#include "blocks/notation/writer.h"
#include "blocks/number_text.h"
#include "projects/files/text/declaration.h"

#include <algorithm>

namespace windfall {
namespace {

QString numberItem(const char* word, double number)
{
    return QLatin1String(word) + u' ' + numberToText(number);
}

// Only what differs from a new sprite.
QStringList propertyItems(const Project& project, const Sprite& sprite)
{
    QStringList items;
    const auto add = [&](const char* word, double number, double usual) {
        if (number != usual && std::isfinite(number))
            items.append(numberItem(word, number));
    };
    const Pose& pose = sprite.pose;
    const Pose usual;
    add("x", pose.x, usual.x);
    add("y", pose.y, usual.y);
    add("direction", pose.direction, usual.direction);
    add("size", pose.size, usual.size);
    add("volume", pose.volume, usual.volume);
    add("costume", pose.costume + 1, 1);
    if (sprite.isStage)
        add("tempo", project.tempo, Project().tempo);
    else
        add("layer", sprite.layer, project.indexOf(sprite.id));
    if (pose.rotationStyle != usual.rotationStyle)
        items.append(rotationStyleName(pose.rotationStyle));
    if (!pose.visible)
        items.append(QStringLiteral("hidden"));
    if (pose.draggable)
        items.append(QStringLiteral("draggable"));
    return items;
}

QStringList monitorItems(const Monitor& monitor)
{
    QStringList items;
    if (monitor.position)
        items << numberItem("x", monitor.position->x()) << numberItem("y", monitor.position->y());
    if (monitor.opcode == u"data_listcontents") {
        items.append(QStringLiteral("list"));
    } else if (monitor.mode == Monitor::Mode::Large) {
        items.append(QStringLiteral("large"));
    } else if (monitor.mode == Monitor::Mode::Slider
               && std::isfinite(monitor.sliderMax - monitor.sliderMin)) {
        const QString range = numberItem("slider", monitor.sliderMin) + numberItem("", monitor.sliderMax);
        items.append(monitor.isDiscrete || range.contains(u'.') || range.contains(u"e+")
                         ? range
                         : range + QLatin1String(".0"));
    }
    return items;
}

QString dataDeclarations(const Project& project, const Sprite& sprite)
{
    QString text;
    const auto addMonitor = [&](const QString& id, const QString& name) {
        const SpriteId owner = sprite.isStage ? SpriteId() : sprite.id;
        for (const Monitor& monitor : project.monitors) {
            if (monitor.visible && monitor.id == id && monitor.sprite == owner)
                text += Declaration::write("monitor", name, monitorItems(monitor));
        }
    };
    for (const Variable& variable : sprite.variables) {
        QStringList items = {Declaration::spell(variable.value)};
        if (variable.isCloud)
            items.append(QStringLiteral("cloud"));
        text += Declaration::write("variable", variable.name, items);
        addMonitor(variable.id, variable.name);
    }
    for (const List& list : sprite.lists) {
        QStringList items;
        for (const Value& item : list.items)
            items.append(Declaration::spell(item));
        text += Declaration::write("list", list.name, items);
        addMonitor(list.id, list.name);
    }
    return text;
}

} // namespace

QString writeProjectText(const Project& project, const BlockLanguage& language, const Catalogue& catalogue)
{
    QStringList sections;
    for (const Sprite& sprite : project.sprites) {
        const QStringList properties = propertyItems(project, sprite);
        QString text = sprite.isStage ? Declaration::write("stage", {}, properties)
                                      : Declaration::write("sprite", sprite.name, properties);
        for (const Costume& costume : sprite.costumes)
            text += Declaration::write(sprite.isStage ? "backdrop" : "costume", costume.name());
        for (const Sound& sound : sprite.sounds)
            text += Declaration::write("sound", sound.name);
        text += dataDeclarations(project, sprite);
        if (!sprite.scripts.isEmpty() || !sprite.comments.isEmpty())
            text += u'\n' + writeScripts(sprite.scripts, language, catalogue, sprite.comments);
        sections.append(text);
    }
    return sections.join(u'\n');
}

} // namespace windfall
