#include "app/document/renaming.h"

#include "sprites/model/mentions.h"
#include "sprites/model/reserved_names.h"

namespace windfall {
namespace {

// A reserved name that came from a file stays until another is typed.
bool isAnotherName(const QString& wanted, const QString& old)
{
    return wanted != old && !wanted.trimmed().isEmpty();
}

template <typename Thing>
void renameWithId(QList<Thing>& things, const QString& id, const QString& text)
{
    if (const auto found = std::ranges::find(things, id, &Thing::id); found != things.end())
        found->name = text;
}

void renameDeclaration(Project& project, const Name& name, const QString& text)
{
    if (name.kind == NameKind::Variable) {
        renameWithId(project.sprite(name.owner)->variables, name.id, text);
    } else if (name.kind == NameKind::List) {
        renameWithId(project.sprite(name.owner)->lists, name.id, text);
    } else {
        // A file may hold one message in several spellings, which must not come apart.
        project.messages.removeIf([&](const Message& message) {
            return message.id != name.id && isSameMessage(message.name, name.text);
        });
        renameWithId(project.messages, name.id, text);
    }
}

} // namespace

void renameSprite(Project& project, const Catalogue& catalogue, const SpriteId& id, const QString& name)
{
    const int index = project.indexOf(id);
    const QString old = project.sprites[index].name;
    if (!isAnotherName(name, old))
        return;
    const QString accepted = unusedSpriteName(project, name, index);
    project.sprites[index].name = accepted;
    for (Sprite& sprite : project.sprites)
        renameInMenus(sprite.scripts, catalogue, MenuSource::Sprites, old, accepted);
}

void renameCostume(Project& project, const Catalogue& catalogue, const SpriteId& id, int costume,
                   const QString& name)
{
    Sprite& owner = *project.sprite(id);
    const QString old = owner.costumes[costume].name();
    if (!isAnotherName(name, old))
        return;
    const QString accepted = unusedCostumeName(owner, name, costume);
    owner.costumes[costume].setName(accepted);
    renameInMenus(owner.scripts, catalogue, MenuSource::Costumes, old, accepted);
    if (!owner.isStage)
        return;
    for (Sprite& sprite : project.sprites)
        renameInMenus(sprite.scripts, catalogue, MenuSource::Backdrops, old, accepted);
}

void renameSound(Project& project, const Catalogue& catalogue, const SpriteId& id, int sound,
                 const QString& name)
{
    Sprite& owner = *project.sprite(id);
    const QString old = owner.sounds[sound].name;
    if (!isAnotherName(name, old))
        return;
    const QString accepted = unusedSoundName(owner, name, sound);
    owner.sounds[sound].name = accepted;
    renameInMenus(owner.scripts, catalogue, MenuSource::Sounds, old, accepted);
}

void changeName(Project& project, const Name& name, const QString& text)
{
    renameDeclaration(project, name, text);
    for (Monitor& monitor : project.monitors) {
        if (monitor.id == name.id && !monitor.parameters.isEmpty())
            monitor.parameters.first() = text;
    }
    const Sprite& owner = *project.sprite(name.owner);
    for (Sprite& sprite : project.sprites) {
        changeFields(
            sprite.scripts, [&](const Field& field) { return mentions(field, name); },
            [&](Field& field) {
                field = {field.name, text, name.id};
            });
        if (name.kind == NameKind::Variable)
            renameReadVariables(sprite.scripts, owner, {{name.text, text}});
    }
}

} // namespace windfall
