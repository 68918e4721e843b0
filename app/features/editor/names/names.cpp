#include "app/features/editor/names/names.h"

#include "blocks/edits/surgery.h"
#include "sprites/model/mentions.h"
#include "sprites/model/reserved_names.h"

namespace windfall {
namespace {

// Those that show: a reporter hides the menu under it.
QList<Field> namingFields(const Block& block)
{
    QList<Field> fields = block.fields;
    for (const Input& input : block.inputs) {
        if (input.shadow && input.blocks.isEmpty())
            fields.append(input.shadow->field);
    }
    fields.removeIf([](const Field& field) { return !nameKindOf(field); });
    return fields;
}

QList<BlockRef> blocksWhere(const Project& project, const std::function<bool(const Block&)>& matches)
{
    QList<BlockRef> found;
    for (const Sprite& sprite : project.sprites) {
        forEachBlock(sprite.scripts, [&](const Block& block) {
            if (matches(block))
                found.append({sprite.id, block.id});
        });
    }
    return found;
}

bool readsAsProperty(const Block& block, const Name& name, const Sprite& owner)
{
    return name.kind == NameKind::Variable && variableReadBy(block, owner) == name.text;
}

Name messageFor(Project& project, const QString& text)
{
    const Scope messages(NameKind::Message, project.stage(), project);
    if (const Scope::Entry* known = messages.named(text))
        return known->name;
    Name made{NameKind::Message, newId(), text, project.stage().id};
    addName(project, made);
    return made;
}

// That of a variable or list lacks its sprite, which the id makes needless for telling monitors apart.
Monitor monitorFor(const Sprite& sprite, const Block& reporter)
{
    Monitor monitor{.opcode = reporter.opcode};
    for (const Field& field : reporter.fields)
        monitor.parameters.insert(field.name, field.value);
    if (isNameReporter(reporter)) {
        const Field& field = reporter.fields.first();
        monitor.id = field.id;
        monitor.mode = nameKindOf(field) == NameKind::List ? Monitor::Mode::List : Monitor::Mode::Default;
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
    if (left.opcode != right.opcode)
        return false;
    return left.opcode.startsWith(u"data_")
               ? left.id == right.id
               : left.sprite == right.sprite && left.parameters == right.parameters;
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
    QList<Name> names = namesOwnedBy(sprite, kind, project.messages);
    if (!sprite.isStage)
        names += namesOwnedBy(project.stage(), kind, project.messages);
    std::ranges::stable_sort(names, [](const Name& left, const Name& right) {
        return left.text.compare(right.text, Qt::CaseInsensitive) < 0;
    });
    return names;
}

std::optional<Name> nameIn(const Project& project, const Sprite& sprite, const Block& block)
{
    const QList<Field> fields = namingFields(block);
    if (fields.isEmpty())
        return std::nullopt;
    const Scope scope(*nameKindOf(fields.first()), sprite, project);
    const Scope::Entry* entry = scope.find(fields.first());
    return entry ? std::optional(entry->name) : std::nullopt;
}

bool isNameFree(const Project& project, NameKind kind, const SpriteId& owner, const QString& text)
{
    const Sprite& sprite = *project.sprite(owner);
    return !Scope(kind, sprite, project).named(text)
           && !(sprite.isStage && namesInUse(project, kind).contains(text));
}

QList<BlockRef> usesOf(const Project& project, const Name& name)
{
    const Sprite& owner = *project.sprite(name.owner);
    const auto mentionsIt = [&](const Field& field) { return mentions(field, name); };
    return blocksWhere(project, [&](const Block& block) {
        return std::ranges::any_of(namingFields(block), mentionsIt) || readsAsProperty(block, name, owner);
    });
}

bool wouldBeHiddenAs(const Project& project, const Name& name, const QString& text)
{
    const Sprite& owner = *project.sprite(name.owner);
    const auto readsIt = [&](const Block& block) { return readsAsProperty(block, name, owner); };
    return isBuiltInProperty(owner, text) && !blocksWhere(project, readsIt).isEmpty();
}

QList<SpriteId> spritesAgainstMoving(const Project& project, const Name& name, const SpriteId& newOwner)
{
    const Sprite& owner = *project.sprite(name.owner);
    const QList<BlockRef> uses = usesOf(project, name);
    const QList<BlockRef> readsByOwner =
        blocksWhere(project, [&](const Block& block) { return readsAsProperty(block, name, owner); });
    QList<SpriteId> against;
    for (const Sprite& sprite : project.sprites) {
        const bool wouldLoseIt = std::ranges::count(readsByOwner, sprite.id, &BlockRef::sprite) > 0
                                 || (owner.isStage && sprite.id != newOwner
                                     && std::ranges::count(uses, sprite.id, &BlockRef::sprite) > 0);
        const bool hasNamesake =
            sprite.id != owner.id
            && std::ranges::count(namesOwnedBy(sprite, name.kind, {}), name.text, &Name::text) > 0;
        if (wouldLoseIt || hasNamesake)
            against.append(sprite.id);
    }
    return against;
}

void moveName(Project& project, const Name& name, const SpriteId& newOwner)
{
    const auto handOver = [&](auto items) {
        auto& from = project.sprite(name.owner)->*items;
        const auto found = std::ranges::find_if(from, [&](const auto& item) { return item.id == name.id; });
        if (found != from.end())
            (project.sprite(newOwner)->*items).append(from.takeAt(found - from.begin()));
    };
    handOver(&Sprite::variables);
    handOver(&Sprite::lists);
    for (Monitor& monitor : project.monitors) {
        if (monitor.id == name.id)
            monitor.sprite = newOwner == project.stage().id ? SpriteId() : newOwner;
    }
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
    project.monitors.removeIf(isIt);
}

void adoptBlocks(Project& project, const Catalogue& catalogue, Stack& stack)
{
    const auto adopt = [&](Block& block) {
        const BlockSpec& spec = *catalogue.find(block.opcode);
        if (catalogue.category(spec.category)->isExtension && !project.extensions.contains(spec.category))
            project.extensions.append(spec.category);
        for (const Argument& argument : spec.arguments) {
            const Field* field = valueField(block, argument);
            if (!field || argument.menu.source != MenuSource::Messages)
                continue;
            const Name message = messageFor(project, field->value);
            setValue(block, argument, message.text, message.id);
        }
    };
    changeBlocks(
        stack, [&](const Block& block) { return catalogue.find(block.opcode) != nullptr; }, adopt);
}

bool isMonitored(const QList<Monitor>& monitors, const Sprite& sprite, const Block& reporter)
{
    const Monitor wanted = monitorFor(sprite, reporter);
    return std::ranges::any_of(
        monitors, [&](const Monitor& monitor) { return monitor.visible && showsTheSame(monitor, wanted); });
}

void setMonitored(Project& project, const SpriteId& sprite, const Block& reporter, bool shown)
{
    const Sprite& shownIn = *project.sprite(sprite);
    Monitor wanted = monitorFor(shownIn, reporter);
    if (const auto name = nameIn(project, shownIn, reporter); name && name->owner != project.stage().id)
        wanted.sprite = name->owner;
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
