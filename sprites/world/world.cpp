#include "sprites/world/world.h"

#include "sprites/drawing/picture.h"

#include <numeric>

namespace windfall {
namespace {

bool showsBubble(const Target& target)
{
    return target.pose.visible && !target.bubble.text.isEmpty();
}

} // namespace

World::World(const Project& project)
    : m_project(project), m_originals(project.sprites.size()), m_clones(project.sprites.size()),
      m_details(project.sprites.size()), m_tempo(project.tempo)
{
    std::vector<int> sprites(project.sprites.size());
    std::iota(sprites.begin(), sprites.end(), 0);
    addSprites(sprites);
    restack(project);
}

const Target* World::spriteNamed(const QString& name) const
{
    const Sprite* sprite = m_project.spriteNamed(name);
    return sprite ? &original(int(sprite - m_project.sprites.constData())) : nullptr;
}

Target* World::spriteNamed(const QString& name)
{
    return const_cast<Target*>(std::as_const(*this).spriteNamed(name));
}

std::vector<const Target*> World::backToFront() const
{
    std::vector<const Target*> targets = {&stage()};
    for (const Layers::Layer& layer : m_layers.drawOrder()) {
        if (!layer.isBubble)
            targets.push_back(&target(layer.target));
    }
    return targets;
}

const Target* World::cloneNumbered(int sprite, int number) const
{
    if (number == 0)
        return &original(sprite);
    const std::vector<TargetId>& clones = clonesOf(sprite);
    const auto found = std::ranges::find(clones, number, [&](TargetId id) { return target(id).cloneNumber; });
    return found == clones.end() ? nullptr : &target(*found);
}

const Placement& World::place(const Target& target) const
{
    const Costume& costume = costumeOf(target);
    return target.placement.emplace(costume.picture(), costume.pivot(), target.pose);
}

const Value* World::variableNamed(const Target& target, const QString& name) const
{
    const QList<Variable>& variables = spriteOf(target).variables;
    const auto found = std::ranges::find(variables, name, &Variable::name);
    return found == variables.end() ? nullptr : &target.variables[size_t(found - variables.begin())];
}

void World::moveTo(Target& target, double x, double y, MovedBy mover)
{
    if (target.isStage() || ((target.isDragged || target.isPinned) && mover == MovedBy::Script))
        return;
    const QPointF from(target.pose.x, target.pose.y);
    const QPointF to = placementOf(target).fenced(x, y);
    if (to.x() != x || to.y() != y || target.isXHeld || target.isYHeld) [[unlikely]] {
        target.isXHeld = to.x() != x || (target.isXHeld && to.x() == from.x());
        target.isYHeld = to.y() != y || (target.isYHeld && to.y() == from.y());
    }
    target.pose.x = to.x();
    target.pose.y = to.y();
    target.placement->moveTo(to.x(), to.y());
    noteLooksChanged(target);
    if (target.pen.isDown && mover == MovedBy::Script) {
        m_penLayer.drawLine(from, to, target.pen);
        requestRedraw();
    }
}

void World::setDirection(Target& target, double direction)
{
    if (target.isStage() || target.isDirectionPinned || !std::isfinite(direction))
        return;
    target.pose.direction = wrapInto(direction, -179, 180);
    target.placement.reset();
    noteLooksChanged(target);
}

void World::setRotationStyle(Target& target, RotationStyle style)
{
    target.pose.rotationStyle = style;
    target.placement.reset();
    noteLooksChanged(target);
}

void World::setSize(Target& target, double size)
{
    if (target.isStage())
        return;
    constexpr double fewestPixels = 5;
    constexpr double mostStages = 1.5;
    const QSizeF costume = costumeOf(target).picture().size();
    const double least =
        std::min(1.0, std::max(fewestPixels / costume.width(), fewestPixels / costume.height()));
    const double most =
        std::min(mostStages * stageWidth / costume.width(), mostStages * stageHeight / costume.height());
    // Not std::clamp: a long thin costume can have its least above its most.
    target.pose.size = std::min(std::max(size / 100, least), most) * 100;
    target.placement.reset();
    m_mayNeedFinerDetail = true;
    noteLooksChanged(target);
}

void World::setCostume(Target& target, double index)
{
    const double last = double(spriteOf(target).costumes.size() - 1);
    const double wrapped = std::isfinite(index) ? wrapInto(roundHalfUp(index), 0, last) : 0;
    const int costume = int(std::clamp(wrapped, 0.0, last)); // Huge numbers wrap inexactly.
    if (costume != target.pose.costume) {
        target.pose.costume = costume;
        target.placement.reset();
        target.outline.clear();
        m_mayNeedFinerDetail = true;
    }
    noteLooksChanged(target);
}

void World::setVisible(Target& target, bool visible)
{
    if (target.isStage())
        return;
    const bool hadBubble = showsBubble(target);
    if (visible != target.pose.visible) {
        target.outline.clear();
        m_mayNeedFinerDetail = true;
    }
    target.pose.visible = visible;
    noteLooksChanged(target);
    updateBubbleLayer(target, hadBubble);
}

void World::setEffect(Target& target, Effect effect, double amount)
{
    target.effects.set(effect, amount);
    if (Effects::changesShape(effect))
        target.outline.clear();
    noteLooksChanged(target);
}

void World::clearEffects(Target& target)
{
    target.effects = {};
    target.outline.clear();
    noteLooksChanged(target);
}

void World::setBubble(Target& target, Bubble bubble)
{
    const bool hadBubble = showsBubble(target);
    target.bubble = std::move(bubble);
    updateBubbleLayer(target, hadBubble);
}

void World::updateBubbleLayer(const Target& target, bool wasShown)
{
    const bool isShown = showsBubble(target);
    if (isShown && !wasShown)
        m_layers.addBubble(target.id);
    else if (wasShown && !isShown)
        m_layers.removeBubble(target.id);
    m_wantsRedraw |= isShown || wasShown;
}

void World::shiftLayers(Target& target, double layers)
{
    if (!target.isStage())
        m_layers.shift(target.id, layers);
}

Target* World::makeClone(const Target& parent)
{
    if (parent.isStage() || m_cloneCount >= mostClones)
        return nullptr;
    Target& clone = addTarget(parent);
    clone.isClone = true;
    int& clonesMade = original(clone.sprite).clonesMade;
    clone.cloneNumber = clonesMade = clonesMade % std::numeric_limits<int>::max() + 1;
    clone.isDragged = clone.isPinned = clone.isDirectionPinned = false;
    clone.pose.volume = Pose().volume;
    clone.bubble = {};
    clone.outline.clear();
    ++m_cloneCount;
    m_clones[size_t(clone.sprite)].push_back(clone.id);
    m_layers.addBehind(clone.id, parent.id);
    m_mayNeedFinerDetail = true;
    noteLooksChanged(clone);
    return &clone;
}

void World::removeClone(Target& clone)
{
    std::erase(m_clones[size_t(clone.sprite)], clone.id);
    noteLooksChanged(clone);
    removeTarget(clone);
}

Target& World::addTarget(Target target)
{
    if (m_unusedIds.empty()) {
        target.id = TargetId(m_targets.size());
        return m_targets.emplace_back(std::move(target));
    }
    target.id = m_unusedIds.back();
    m_unusedIds.pop_back();
    Target& place = m_targets[size_t(target.id)];
    place = std::move(target);
    return place;
}

void World::removeTarget(Target& target)
{
    m_cloneCount -= int(target.isClone);
    m_layers.remove(target.id);
    m_unusedIds.push_back(target.id);
    target = {};
}

int World::sensedDetail(const Target& target) const
{
    const int detail = m_details[size_t(target.sprite)][size_t(target.pose.costume)];
    return std::max(detail, costumeOf(target).picture().detailFor(placementOf(target).scale()));
}

void World::noteDrawnAt(const Target& target, double scale)
{
    int& detail = m_details[size_t(target.sprite)][size_t(target.pose.costume)];
    detail = std::max(detail, costumeOf(target).picture().detailFor(scale));
}

void World::noteFrameDrawn()
{
    if (!std::exchange(m_mayNeedFinerDetail, false))
        return;
    for (const Target& target : m_targets) {
        if (target.id != noTarget && target.pose.visible)
            noteDrawnAt(target, std::abs(float(target.pose.size)) / 100.0);
    }
}

} // namespace windfall
