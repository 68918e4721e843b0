// The World's dealings with the Project: starting from it, following its edits, and writing back.

#include "sprites/world/world.h"

#include <algorithm>

namespace windfall {
namespace {

template <typename Declaration>
qsizetype indexOfId(const QList<Declaration>& declarations, const QString& id, qsizetype likely)
{
    if (likely < declarations.size() && declarations[likely].id == id)
        return likely;
    const auto found = std::ranges::find(declarations, id, &Declaration::id);
    return found == declarations.end() ? -1 : found - declarations.begin();
}

// Puts a target's values in the order of `to`. A new variable or list starts with its declared content.
template <typename Declaration, typename Content>
void rearrange(std::vector<Content>& contents, const QList<Declaration>& from, const QList<Declaration>& to,
               Content Declaration::*declared)
{
    std::vector<Content> rearranged;
    for (qsizetype index = 0; index < to.size(); ++index) {
        const qsizetype old = indexOfId(from, to[index].id, index);
        rearranged.push_back(old < 0 ? to[index].*declared : contents[size_t(old)]);
    }
    contents = std::move(rearranged);
}

template <typename Declaration, typename Content>
void writeEdited(std::vector<Content>& contents, const QList<Declaration>& before,
                 const QList<Declaration>& after, Content Declaration::*declared)
{
    for (qsizetype index = 0; index < after.size(); ++index) {
        const qsizetype old = indexOfId(before, after[index].id, index);
        if (old >= 0 && before[old].*declared != after[index].*declared)
            contents[size_t(index)] = after[index].*declared;
    }
}

// A position that is not a number differs even from itself.
template <typename Part>
bool isUnchanged(Part before, Part after)
{
    return before == after || (std::isnan(double(before)) && std::isnan(double(after)));
}

template <typename... Parts>
void writeEditedParts(Pose& pose, const Pose& before, const Pose& after, Parts Pose::*... parts)
{
    ((pose.*parts = isUnchanged(before.*parts, after.*parts) ? pose.*parts : after.*parts), ...);
}

std::optional<Monitor> defaultMonitor(const Project& project, const QString& id)
{
    for (const Sprite& sprite : project.sprites) {
        const SpriteId owner = sprite.isStage ? SpriteId() : sprite.id;
        if (const qsizetype index = indexOfId(sprite.variables, id, 0); index >= 0)
            return Monitor{id, "data_variable", {{"VARIABLE", sprite.variables[index].name}}, owner};
        if (const qsizetype index = indexOfId(sprite.lists, id, 0); index >= 0)
            return Monitor{
                id, "data_listcontents", {{"LIST", sprite.lists[index].name}}, owner, Monitor::Mode::List};
    }
    return std::nullopt;
}

bool isMonitorVisible(const Project& project, const QString& id)
{
    const qsizetype index = indexOfId(project.monitors, id, 0);
    return index >= 0 && project.monitors[index].visible;
}

} // namespace

void World::addSprites(const std::vector<int>& sprites)
{
    for (const int index : sprites) {
        const Sprite& sprite = std::as_const(m_project).sprites[index];
        Target& added = addTarget({.sprite = index, .pose = sprite.pose});
        added.pose.costume = std::clamp(added.pose.costume, 0, int(sprite.costumes.size()) - 1);
        rearrange(added.variables, {}, sprite.variables, &Variable::value);
        rearrange(added.lists, {}, sprite.lists, &List::items);
        m_originals[size_t(index)] = added.id;
        m_details[size_t(index)].assign(size_t(sprite.costumes.size()), neverDrawn);
        if (added.isStage())
            m_layers.addStage(added.id);
        else
            m_layers.addInFront(added.id);
    }
}

// Sprites that are in order already stay where they are among the clones.
void World::restack(const Project& edited)
{
    std::vector<TargetId> originals(m_originals.begin() + 1, m_originals.end());
    std::ranges::stable_sort(originals, {},
                             [&](TargetId id) { return edited.sprites[target(id).sprite].layer; });
    const auto placeOf = [&](TargetId id) {
        return std::ranges::find(m_layers.drawOrder(), Layers::Layer{id});
    };
    if (!originals.empty() && std::ranges::max(originals, {}, placeOf) != originals.back())
        shiftLayers(target(originals.back()), std::numeric_limits<double>::infinity());
    for (size_t upper = originals.size(); upper-- > 1;) {
        const TargetId lower = originals[upper - 1];
        if (placeOf(lower) < placeOf(originals[upper]))
            continue;
        m_layers.remove(lower);
        m_layers.addBehind(lower, originals[upper]);
        updateBubbleLayer(target(lower), false);
    }
}

void World::adoptSprites(const Project& edited)
{
    const Project old = std::exchange(m_project, edited);
    const auto oldDetails = std::exchange(m_details, std::vector<std::vector<int>>(edited.sprites.size()));
    m_originals.assign(size_t(edited.sprites.size()), noTarget);
    m_clones.assign(size_t(edited.sprites.size()), {});

    for (Target& target : m_targets) {
        if (target.id == noTarget)
            continue;
        const Sprite& was = old.sprites[target.sprite];
        const int index = target.isStage() ? 0 : edited.indexOf(was.id);
        if (index < 0) {
            removeTarget(target);
            continue;
        }
        const Sprite& now = edited.sprites[index];
        if (target.isClone) {
            m_clones[size_t(index)].push_back(target.id);
        } else {
            m_originals[size_t(index)] = target.id;
            m_details[size_t(index)] = oldDetails[size_t(target.sprite)];
        }
        if (was.costumes != now.costumes) {
            m_details[size_t(index)].assign(size_t(now.costumes.size()), neverDrawn);
            target.pose.costume = std::min(target.pose.costume, int(now.costumes.size()) - 1);
            target.placement.reset();
            target.outline.clear();
        }
        target.sprite = index;
        rearrange(target.variables, was.variables, now.variables, &Variable::value);
        rearrange(target.lists, was.lists, now.lists, &List::items);
    }

    std::vector<int> added;
    for (int index = 0; index < edited.sprites.size(); ++index) {
        if (m_originals[size_t(index)] == noTarget)
            added.push_back(index);
    }
    addSprites(added);
}

void World::applyEdit(const Project& before, const Project& after)
{
    adoptSprites(after);
    bool layersChanged = false;
    for (int index = 0; index < after.sprites.size(); ++index) {
        const Sprite& now = after.sprites[index];
        const Sprite* was = before.sprite(now.id);
        // A sprite that arrives with layer 0 goes in front. One that an undo brings back has its own.
        layersChanged |= was ? was->layer != now.layer : now.layer > 0;
        if (!was)
            continue;
        Target& edited = original(index);
        writeEdited(edited.variables, was->variables, now.variables, &Variable::value);
        writeEdited(edited.lists, was->lists, now.lists, &List::items);
        if (was->pose == now.pose)
            continue;
        writeEditedParts(edited.pose, was->pose, now.pose, &Pose::x, &Pose::y, &Pose::direction, &Pose::size,
                         &Pose::volume, &Pose::rotationStyle, &Pose::draggable);
        edited.placement.reset();
        if (was->pose.costume != now.pose.costume)
            setCostume(edited, now.pose.costume);
        if (was->pose.visible != now.pose.visible)
            setVisible(edited, now.pose.visible);
    }
    if (layersChanged)
        restack(after);
    if (before.tempo != after.tempo)
        m_tempo = after.tempo;
    m_shownByScripts.removeIf([&](const QHash<QString, bool>::iterator& shown) {
        return isMonitorVisible(before, shown.key()) != isMonitorVisible(after, shown.key());
    });
    m_mayNeedFinerDetail = true;
}

QList<Monitor> World::monitors() const
{
    QList<Monitor> monitors = m_project.monitors;
    QStringList ids = m_shownByScripts.keys();
    ids.sort();
    for (const QString& id : std::as_const(ids)) {
        const bool visible = m_shownByScripts.value(id);
        if (const qsizetype index = indexOfId(monitors, id, 0); index >= 0)
            monitors[index].visible = visible;
        else if (const auto monitor = visible ? defaultMonitor(m_project, id) : std::nullopt)
            monitors.append(*monitor);
    }
    return monitors;
}

Project World::snapshot() const
{
    Project project = m_project;
    project.tempo = m_tempo;
    project.monitors = monitors();
    int layer = 0;
    for (const Target* target : backToFront()) {
        if (target->isClone)
            continue;
        Sprite& sprite = project.sprites[target->sprite];
        sprite.pose = target->pose;
        sprite.layer = layer++;
        for (qsizetype index = 0; index < sprite.variables.size(); ++index)
            sprite.variables[index].value = target->variables[size_t(index)];
        for (qsizetype index = 0; index < sprite.lists.size(); ++index)
            sprite.lists[index].items = target->lists[size_t(index)];
    }
    return project;
}

} // namespace windfall
