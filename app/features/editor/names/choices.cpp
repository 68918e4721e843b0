#include "app/features/editor/names/choices.h"

#include "app/features/editor/names/names.h"
#include "sprites/model/reserved_names.h"

namespace windfall {
namespace {

const Sprite& objectOf(const Project& project, const Block& block)
{
    const Input* input = block.input(u"OBJECT");
    const Sprite* named = input && input->shadow ? project.spriteNamed(input->shadow->field.value) : nullptr;
    return named ? *named : project.stage();
}

bool isOffered(const Project& project, const Sprite& sprite, const Block& block, const Argument& argument,
               const MenuItem& item)
{
    if (argument.menu.source == MenuSource::Properties)
        return isBuiltInProperty(objectOf(project, block), item.value);
    return item.value != u"_myself_" || !sprite.isStage;
}

QList<Choice> projectChoices(const Project& project, const Sprite& sprite, const Block& block,
                             MenuSource source)
{
    QList<Choice> choices;
    const auto offer = [&](const QString& name, const QString& id = {}) { choices.append({name, name, id}); };
    if (const auto kind = nameKindOf(source)) {
        for (const Name& name : namesFor(project, sprite, *kind))
            offer(name.text, name.id);
    } else if (source == MenuSource::Sprites) {
        for (const Sprite& other : project.sprites) {
            if (!other.isStage && other.id != sprite.id)
                offer(other.name);
        }
    } else if (source == MenuSource::Costumes || source == MenuSource::Backdrops) {
        for (const Costume& costume : (source == MenuSource::Costumes ? sprite : project.stage()).costumes)
            offer(costume.name());
    } else if (source == MenuSource::Sounds) {
        for (const Sound& sound : sprite.sounds)
            offer(sound.name);
    } else if (source == MenuSource::Properties) {
        const Sprite& object = objectOf(project, block);
        for (const Variable& variable : object.variables) {
            if (!isBuiltInProperty(object, variable.name))
                offer(variable.name);
        }
    }
    return choices;
}

} // namespace

QList<Choice> choicesFor(const Project& project, const Sprite& sprite, const BlockLanguage& language,
                         const Block& block, const Argument& argument)
{
    QList<Choice> fixed;
    for (const MenuItem& item : argument.menu.items) {
        if (isOffered(project, sprite, block, argument, item))
            fixed.append({item.value, language.menuLabel(item)});
    }
    const QList<Choice> named = projectChoices(project, sprite, block, argument.menu.source);
    return argument.menu.source == MenuSource::Backdrops ? named + fixed : fixed + named;
}

void applyChoice(const Project& project, const Sprite& sprite, const Catalogue& catalogue, Block& block,
                 const Argument& argument, const Choice& choice)
{
    setValue(block, argument, choice.value, choice.id);
    const auto property = argumentOf(catalogue, block, "PROPERTY");
    if (!property || property->menu.source != MenuSource::Properties || argument.name == property->name)
        return;
    const QList<Choice> offered = choicesFor(project, sprite, BlockLanguage::english(), block, *property);
    if (std::ranges::find(offered, block.fieldValue(property->name), &Choice::value) == offered.end())
        setValue(block, *property, offered.first().value);
}

} // namespace windfall
