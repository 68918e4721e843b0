#include "sprites/model/unique_ids.h"

#include "sprites/model/mentions.h"

namespace windfall {
namespace {

// The ids that one sprite's variables and lists have been given, by their old ones.
struct NewIds {
    QHash<QString, QString> ofVariables;
    QHash<QString, QString> ofLists;

    void giveTo(Scripts& scripts) const
    {
        if (ofVariables.isEmpty() && ofLists.isEmpty())
            return;
        const auto idFor = [this](const Field& field) {
            const std::optional<NameKind> kind = nameKindOf(field);
            if (kind == NameKind::Variable)
                return ofVariables.value(field.id, field.id);
            return kind == NameKind::List ? ofLists.value(field.id, field.id) : field.id;
        };
        changeFields(
            scripts, [&](const Field& field) { return idFor(field) != field.id; },
            [&](Field& field) { field.id = idFor(field); });
    }

    void giveTo(Monitor& monitor) const
    {
        if (monitor.opcode.startsWith(u"data_"))
            monitor.id =
                (monitor.opcode == u"data_variable" ? ofVariables : ofLists).value(monitor.id, monitor.id);
    }
};

NewIds changeOwnIds(Sprite& sprite, const std::function<QString(const QString&)>& idFor)
{
    const auto change = [&](auto& things) {
        QHash<QString, QString> newIds;
        for (auto& thing : things) {
            const QString old = std::exchange(thing.id, idFor(thing.id));
            if (thing.id != old)
                newIds.insert(old, thing.id);
        }
        return newIds;
    };
    NewIds newIds{change(sprite.variables), change(sprite.lists)};
    newIds.giveTo(sprite.scripts);
    return newIds;
}

} // namespace

Sprite withNewIds(Sprite sprite)
{
    sprite.id = newId();
    changeOwnIds(sprite, [](const QString&) { return newId(); });
    for (Comment& comment : sprite.comments)
        comment.id = newId();
    for (Script& script : sprite.scripts)
        script.blocks = withNewIds(script.blocks);
    return sprite;
}

void partSharedIds(Project& project)
{
    NamePool taken;
    const auto idFor = [&](const QString& id) { return taken.take(taken.contains(id) ? id + u'-' : id); };
    const NewIds ofStage = changeOwnIds(project.sprites.first(), idFor);
    QHash<SpriteId, NewIds> ofSprites;
    for (Sprite& sprite : project.sprites) {
        if (sprite.isStage)
            continue;
        ofSprites.insert(sprite.id, changeOwnIds(sprite, idFor));
        ofStage.giveTo(sprite.scripts);
    }
    for (Monitor& monitor : project.monitors)
        ofSprites.value(monitor.sprite, ofStage).giveTo(monitor);
}

} // namespace windfall
