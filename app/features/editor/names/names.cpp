#include "app/features/editor/names/names.h"

#include "blocks/edits/surgery.h"

namespace windfall {
namespace {

void appendOwnNames(QList<Name>& names, const Project& project, const Sprite& owner, NameKind kind)
{
    const auto appendAll = [&](const auto& items) {
        for (const auto& item : items)
            names.append({kind, item.id, item.name, owner.id});
    };
    if (kind == NameKind::Variable)
        appendAll(owner.variables);
    else if (kind == NameKind::List)
        appendAll(owner.lists);
    else if (owner.isStage)
        appendAll(project.messages);
}

QStringList idsNamedBy(const Block& block)
{
    QStringList ids;
    for (const Field& field : block.fields) {
        if (!field.id.isEmpty())
            ids.append(field.id);
    }
    for (const Input& input : block.inputs) {
        if (input.shadow && input.blocks.isEmpty() && !input.shadow->field.id.isEmpty())
            ids.append(input.shadow->field.id);
    }
    return ids;
}

QString messageIdFor(Project& project, const QString& name)
{
    for (const Message& message : std::as_const(project.messages)) {
        if (message.name.compare(name, Qt::CaseInsensitive) == 0)
            return message.id;
    }
    return project.messages.emplace_back(Message{newId(), name}).id;
}

Monitor monitorFor(const Project& project, const Sprite& sprite, const Block& reporter)
{
    Monitor monitor{.opcode = reporter.opcode};
    for (const Field& field : reporter.fields)
        monitor.parameters.insert(field.name, field.value);
    if (const auto name = nameIn(project, sprite, reporter)) {
        monitor.id = name->id;
        monitor.sprite = name->owner == project.stage().id ? SpriteId() : name->owner;
        monitor.mode = name->kind == NameKind::List ? Monitor::Mode::List : Monitor::Mode::Default;
        return monitor;
    }
    const QStringList ofOneSprite = {"motion_xposition", "motion_yposition",        "motion_direction",
                                     "looks_size",       "looks_costumenumbername", "sound_volume"};
    if (!sprite.isStage && ofOneSprite.contains(reporter.opcode))
        monitor.sprite = sprite.id;
    QStringList idParts = {monitor.sprite, reporter.opcode.section(u'_', 1)};
    idParts += monitor.parameters.values();
    idParts.removeAll(QString());
    monitor.id = idParts.join(u'_');
    return monitor;
}

bool showsTheSame(const Monitor& left, const Monitor& right)
{
    if (left.opcode != right.opcode || left.sprite != right.sprite)
        return false;
    return left.opcode.startsWith(u"data_") ? left.id == right.id : left.parameters == right.parameters;
}

} // namespace

std::optional<NameKind> nameKindOf(MenuSource source)
{
    switch (source) {
    case MenuSource::Variables:
        return NameKind::Variable;
    case MenuSource::Lists:
        return NameKind::List;
    case MenuSource::Messages:
        return NameKind::Message;
    default:
        return std::nullopt;
    }
}

QList<Name> namesFor(const Project& project, const Sprite& sprite, NameKind kind)
{
    QList<Name> names;
    if (!sprite.isStage)
        appendOwnNames(names, project, sprite, kind);
    appendOwnNames(names, project, project.stage(), kind);
    std::ranges::stable_sort(names, [](const Name& left, const Name& right) {
        return left.text.compare(right.text, Qt::CaseInsensitive) < 0;
    });
    return names;
}

std::optional<Name> nameIn(const Project& project, const Sprite& sprite, const Block& block)
{
    const QStringList ids = idsNamedBy(block);
    if (ids.isEmpty())
        return std::nullopt;
    QList<Name> names;
    for (const Sprite* owner : {&sprite, &project.stage()}) {
        for (const NameKind kind : {NameKind::Variable, NameKind::List, NameKind::Message})
            appendOwnNames(names, project, *owner, kind);
    }
    const auto found = std::ranges::find(std::as_const(names), ids.first(), &Name::id);
    return found == names.cend() ? std::nullopt : std::optional(*found);
}

bool isNameFree(const Project& project, NameKind kind, const SpriteId& owner, const QString& text)
{
    QList<Name> names;
    for (const Sprite& sprite : project.sprites) {
        if (owner == project.stage().id || sprite.isStage || sprite.id == owner)
            appendOwnNames(names, project, sprite, kind);
    }
    // Messages that differ only in case start the same scripts.
    const Qt::CaseSensitivity sensitivity =
        kind == NameKind::Message ? Qt::CaseInsensitive : Qt::CaseSensitive;
    return std::ranges::none_of(names,
                                [&](const Name& name) { return name.text.compare(text, sensitivity) == 0; });
}

QList<BlockRef> usesOf(const Project& project, const Name& name)
{
    QList<BlockRef> uses;
    for (const Sprite& sprite : project.sprites) {
        if (name.owner != project.stage().id && name.owner != sprite.id)
            continue;
        forEachBlock(sprite.scripts, [&](const Block& block) {
            if (idsNamedBy(block).contains(name.id))
                uses.append({sprite.id, block.id});
        });
    }
    return uses;
}

void addName(Project& project, const Name& name)
{
    if (name.kind == NameKind::Variable)
        project.sprite(name.owner)->variables.append({.id = name.id, .name = name.text});
    else if (name.kind == NameKind::List)
        project.sprite(name.owner)->lists.append({.id = name.id, .name = name.text});
    else
        project.messages.append({name.id, name.text});
}

void deleteName(Project& project, const Name& name)
{
    for (const BlockRef& use : usesOf(project, name))
        detachBlock(project.sprite(use.sprite)->scripts, use.block);
    const auto isIt = [&](const auto& item) { return item.id == name.id; };
    Sprite& owner = *project.sprite(name.owner);
    owner.variables.removeIf(isIt);
    owner.lists.removeIf(isIt);
    project.messages.removeIf(isIt);
    project.monitors.removeIf([&](const Monitor& monitor) {
        return isIt(monitor) && (owner.isStage || monitor.sprite == owner.id);
    });
}

void adoptBlocks(Project& project, const Catalogue& catalogue, Stack& stack)
{
    const auto adopt = [&](Block& block) {
        const BlockSpec& spec = *catalogue.find(block.opcode);
        if (catalogue.category(spec.category)->isExtension && !project.extensions.contains(spec.category))
            project.extensions.append(spec.category);
        for (const Argument& argument : spec.arguments) {
            const Field* field = valueField(block, argument);
            if (field && argument.menu.source == MenuSource::Messages)
                setValue(block, argument, field->value, messageIdFor(project, field->value));
        }
    };
    changeBlocks(
        stack, [&](const Block& block) { return catalogue.find(block.opcode) != nullptr; }, adopt);
}

bool isMonitored(const QList<Monitor>& monitors, const Project& project, const Sprite& sprite,
                 const Block& reporter)
{
    const Monitor wanted = monitorFor(project, sprite, reporter);
    return std::ranges::any_of(
        monitors, [&](const Monitor& monitor) { return monitor.visible && showsTheSame(monitor, wanted); });
}

void setMonitored(Project& project, const SpriteId& sprite, const Block& reporter, bool shown)
{
    const Monitor wanted = monitorFor(project, *project.sprite(sprite), reporter);
    const auto found = std::ranges::find_if(
        project.monitors, [&](const Monitor& monitor) { return showsTheSame(monitor, wanted); });
    if (found != project.monitors.end())
        found->visible = shown;
    else if (shown)
        project.monitors.append(wanted);
}

Block makeNameReporter(const Name& name)
{
    const bool isList = name.kind == NameKind::List;
    return {.id = newId(),
            .opcode = isList ? "data_listcontents" : "data_variable",
            .fields = {{isList ? "LIST" : "VARIABLE", name.text, name.id}}};
}

} // namespace windfall
