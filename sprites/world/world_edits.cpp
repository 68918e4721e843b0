// The World's dealings with the Project: starting from it, following its edits, and writing back.

#include "sprites/world/world.h"

#include "sprites/model/same_ids.h"

#include <QSet>

#include <algorithm>

namespace windfall {
namespace {

// Puts a target's values in the order of `to`. A new variable or list starts with its declared content.
template <typename Declaration, typename Content>
void rearrange(std::vector<Content>& contents, const QList<Declaration>& from, const QList<Declaration>& to,
               Content Declaration::*declared)
{
    if (from.isSharedWith(to))
        return;
    const std::vector<qsizetype> places = placesOfSameIds(to, from);
    std::vector<Content> rearranged;
    rearranged.reserve(places.size());
    for (qsizetype index = 0; index < to.size(); ++index) {
        const qsizetype old = places[size_t(index)];
        rearranged.push_back(old < 0 ? to[index].*declared : contents[size_t(old)]);
    }
    contents = std::move(rearranged);
}

template <typename Declaration, typename Content>
void writeEdited(std::vector<Content>& contents, const QList<Declaration>& before,
                 const QList<Declaration>& after, Content Declaration::*declared)
{
    forEachSameId(after, before, [&](qsizetype index, qsizetype old) {
        if (before[old].*declared != after[index].*declared)
            contents[size_t(index)] = after[index].*declared;
    });
}

// Declarations that are up to date stay shared, so that a snapshot costs only what has changed.
template <typename Declaration, typename Content>
void writeBack(QList<Declaration>& declarations, const std::vector<Content>& contents,
               Content Declaration::*declared)
{
    for (qsizetype index = 0; index < declarations.size(); ++index) {
        if (declarations.at(index).*declared != contents[size_t(index)])
            declarations[index].*declared = contents[size_t(index)];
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

// For those of the variables and lists that have these ids, in the order of the ids.
QList<Monitor> defaultMonitors(const Project& project, const QSet<QString>& ids)
{
    QMap<QString, Monitor> monitors;
    const auto offer = [&](const Monitor& monitor) {
        if (!monitors.contains(monitor.id))
            monitors.insert(monitor.id, monitor);
    };
    for (const Sprite& sprite : project.sprites) {
        const SpriteId owner = sprite.isStage ? SpriteId() : sprite.id;
        for (const Variable& variable : sprite.variables) {
            if (ids.contains(variable.id))
                offer({variable.id, "data_variable", {{"VARIABLE", variable.name}}, owner});
        }
        for (const List& list : sprite.lists) {
            if (ids.contains(list.id))
                offer({list.id, "data_listcontents", {{"LIST", list.name}}, owner, Monitor::Mode::List});
        }
    }
    return monitors.values();
}

QSet<QString> idsOfVisibleMonitors(const Project& project)
{
    QSet<QString> ids;
    for (const Monitor& monitor : project.monitors) {
        if (monitor.visible)
            ids.insert(monitor.id);
    }
    return ids;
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

    for (std::vector<TargetId>& clones : m_clones)
        std::ranges::sort(clones, {}, [&](TargetId id) { return target(id).cloneNumber; });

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
    const QSet<QString> wereVisible = idsOfVisibleMonitors(before);
    const QSet<QString> areVisible = idsOfVisibleMonitors(after);
    m_shownByScripts.removeIf([&](const QHash<QString, bool>::iterator& shown) {
        return wereVisible.contains(shown.key()) != areVisible.contains(shown.key());
    });
    m_mayNeedFinerDetail = true;
}

QList<Monitor> World::monitors() const
{
    QList<Monitor> monitors = m_project.monitors;
    if (m_shownByScripts.isEmpty())
        return monitors;
    const QStringList shown = m_shownByScripts.keys(true);
    QSet<QString> lacking(shown.begin(), shown.end());
    for (Monitor& monitor : monitors) {
        monitor.visible = m_shownByScripts.value(monitor.id, monitor.visible);
        lacking.remove(monitor.id);
    }
    return lacking.isEmpty() ? monitors : monitors + defaultMonitors(m_project, lacking);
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
        writeBack(sprite.variables, target->variables, &Variable::value);
        writeBack(sprite.lists, target->lists, &List::items);
    }
    return project;
}

} // namespace windfall
