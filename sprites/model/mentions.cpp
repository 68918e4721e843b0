#include "sprites/model/mentions.h"

#include "blocks/edits/anatomy.h"
#include "sprites/model/reserved_names.h"

namespace windfall {

void changeFields(Scripts& scripts, const std::function<bool(const Field&)>& matches,
                  const std::function<void(Field&)>& change)
{
    const auto shadowMatches = [&](const Input& input) {
        return input.shadow && matches(input.shadow->field);
    };
    changeBlocks(
        scripts,
        [&](const Block& block) {
            return std::ranges::any_of(block.fields, std::cref(matches))
                   || std::ranges::any_of(block.inputs, shadowMatches);
        },
        [&](Block& block) {
            for (Field& field : block.fields) {
                if (matches(field))
                    change(field);
            }
            for (Input& input : block.inputs) {
                if (shadowMatches(input))
                    change(input.shadow->field);
            }
        });
}

bool mentions(const Field& field, const Name& name)
{
    if (nameKindOf(field) != name.kind)
        return false;
    return name.kind == NameKind::Message ? isSameMessage(field.value, name.text) : field.id == name.id;
}

std::optional<QString> variableReadBy(const Block& block, const Sprite& owner)
{
    const Input* object = block.opcode == u"sensing_of" ? block.input(u"OBJECT") : nullptr;
    if (!object || !object->shadow || !object->blocks.isEmpty()
        || object->shadow->field.value != (owner.isStage ? stageMenuValue : QStringView(owner.name)))
        return std::nullopt;
    const QString property = block.fieldValue(u"PROPERTY");
    return isBuiltInProperty(owner, property) ? std::nullopt : std::optional(property);
}

void renameReadVariables(Scripts& scripts, const Sprite& owner, const QHash<QString, QString>& newNames)
{
    changeBlocks(
        scripts,
        [&](const Block& block) {
            const std::optional<QString> variable = variableReadBy(block, owner);
            return variable && newNames.contains(*variable);
        },
        [&](Block& block) {
            QString& variable = block.ensureField("PROPERTY").value;
            variable = newNames.value(variable);
        });
}

void renameInMenus(Scripts& scripts, const Catalogue& catalogue, MenuSource source, const QString& from,
                   const QString& to)
{
    const auto menusNamingIt = [&](const Block& block) {
        QList<Argument> menus;
        for (const Argument& argument : argumentsOf(catalogue, block)) {
            const Field* field = argument.menu.source == source ? valueField(block, argument) : nullptr;
            // A running block tries "_mouse_" before the sprites, but the backdrops before "next backdrop".
            const bool isOwnItem = source == MenuSource::Sprites
                                   && std::ranges::count(argument.menu.items, from, &MenuItem::value) > 0;
            if (field && field->value == from && !isOwnItem)
                menus.append(argument);
        }
        return menus;
    };
    changeBlocks(
        scripts, [&](const Block& block) { return !menusNamingIt(block).isEmpty(); },
        [&](Block& block) {
            for (const Argument& menu : menusNamingIt(block))
                setValue(block, menu, to);
        });
}

} // namespace windfall
