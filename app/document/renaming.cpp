#include "app/document/renaming.h"

namespace windfall {
namespace {

using FieldTest = std::function<bool(const Block&, const QString& argument, const Field&)>;

// Gives a new value to each field that `isNamed` picks, whether it is the block's own or in a shadow.
void renameFields(Scripts& scripts, const FieldTest& isNamed, const QString& name)
{
    const auto forNamedFields = [&](auto& block, auto visit) {
        for (auto& field : block.fields) {
            if (isNamed(block, field.name, field))
                visit(field);
        }
        for (auto& input : block.inputs) {
            if (input.shadow && isNamed(block, input.name, input.shadow->field))
                visit(input.shadow->field);
        }
    };
    changeBlocks(
        scripts,
        [&](const Block& block) {
            bool found = false;
            forNamedFields(block, [&](const Field&) { found = true; });
            return found;
        },
        [&](Block& block) { forNamedFields(block, [&](Field& field) { field.value = name; }); });
}

FieldTest choosesFromMenu(const Catalogue& catalogue, MenuSource source, const QString& choice)
{
    return [&catalogue, source, choice](const Block& block, const QString& name, const Field& field) {
        const BlockSpec* spec = field.value == choice ? catalogue.find(block.opcode) : nullptr;
        return spec && std::ranges::any_of(spec->arguments, [&](const Argument& argument) {
                   return argument.name == name && argument.menu.source == source;
               });
    };
}

FieldTest refersTo(const QString& id)
{
    return [id](const Block&, const QString&, const Field& field) { return field.id == id; };
}

// The `of` block names another sprite's variable without an id.
FieldTest readsProperty(const QString& object, const QString& property)
{
    return [object, property](const Block& block, const QString& name, const Field& field) {
        const Input* input = block.input(u"OBJECT");
        return block.opcode == u"sensing_of" && name == u"PROPERTY" && field.value == property && input
               && input->shadow && input->shadow->field.value == object;
    };
}

void renameEverywhere(Project& project, const FieldTest& isNamed, const QString& name)
{
    for (Sprite& sprite : project.sprites)
        renameFields(sprite.scripts, isNamed, name);
}

// The name that item `index` gets when the user asks for `wanted`.
template <typename Item, typename NameOf>
QString acceptedName(const QList<Item>& items, int index, const QString& wanted, NameOf nameOf,
                     QStringList taken = {})
{
    if (wanted.trimmed().isEmpty())
        return std::invoke(nameOf, items[index]);
    for (int other = 0; other < items.size(); ++other) {
        if (other != index)
            taken.append(std::invoke(nameOf, items[other]));
    }
    return unusedName(wanted, taken);
}

} // namespace

QString unusedName(const QString& wanted, const QStringList& taken)
{
    if (!taken.contains(wanted))
        return wanted;
    QString stem = wanted;
    while (!stem.isEmpty() && stem.back().isDigit())
        stem.chop(1);
    int number = 2;
    while (taken.contains(stem + QString::number(number)))
        ++number;
    return stem + QString::number(number);
}

void renameSprite(Project& project, const Catalogue& catalogue, const SpriteId& id, const QString& name)
{
    const int index = project.indexOf(id);
    const QStringList menuValues = {"_mouse_", "_stage_", "_edge_", "_myself_", "_random_"};
    const QString accepted = acceptedName(project.sprites, index, name, &Sprite::name, menuValues);
    const QString old = std::exchange(project.sprites[index].name, accepted);
    renameEverywhere(project, choosesFromMenu(catalogue, MenuSource::Sprites, old), accepted);
}

void renameCostume(Project& project, const Catalogue& catalogue, const SpriteId& id, int costume,
                   const QString& name)
{
    Sprite& sprite = *project.sprite(id);
    const QString old = sprite.costumes[costume].name();
    const QString accepted = acceptedName(sprite.costumes, costume, name, &Costume::name);
    sprite.costumes[costume].setName(accepted);
    if (sprite.isStage)
        renameEverywhere(project, choosesFromMenu(catalogue, MenuSource::Backdrops, old), accepted);
    else
        renameFields(sprite.scripts, choosesFromMenu(catalogue, MenuSource::Costumes, old), accepted);
}

void renameSound(Project& project, const Catalogue& catalogue, const SpriteId& id, int sound,
                 const QString& name)
{
    Sprite& sprite = *project.sprite(id);
    const QString accepted = acceptedName(sprite.sounds, sound, name, &Sound::name);
    const QString old = std::exchange(sprite.sounds[sound].name, accepted);
    renameFields(sprite.scripts, choosesFromMenu(catalogue, MenuSource::Sounds, old), accepted);
}

void renameData(Project& project, const SpriteId& owner, const QString& id, const QString& name)
{
    Sprite& sprite = *project.sprite(owner);
    const QString object = sprite.isStage ? QStringLiteral("_stage_") : sprite.name;
    std::optional<QString> oldVariableName;
    for (Variable& variable : sprite.variables) {
        if (variable.id == id)
            oldVariableName = std::exchange(variable.name, name);
    }
    for (List& list : sprite.lists) {
        if (list.id == id)
            list.name = name;
    }
    for (Monitor& monitor : project.monitors) {
        if (monitor.id == id && !monitor.parameters.isEmpty())
            monitor.parameters.first() = name;
    }
    // A duplicated sprite's own variables may have the same ids as the original's.
    if (sprite.isStage)
        renameEverywhere(project, refersTo(id), name);
    else
        renameFields(sprite.scripts, refersTo(id), name);
    if (oldVariableName)
        renameEverywhere(project, readsProperty(object, *oldVariableName), name);
}

void renameMessage(Project& project, const QString& id, const QString& name)
{
    for (Message& message : project.messages) {
        if (message.id == id)
            message.name = name;
    }
    renameEverywhere(project, refersTo(id), name);
}

} // namespace windfall
