#include "sprites/touching/touching.h"

#include "sprites/drawing/picture.h"

namespace windfall {
namespace {

// Tracing reads every row of a raster, so a huge vector picture is traced at a coarser detail.
int tracedDetail(const Picture& picture, int detail)
{
    constexpr double mostTexelsPerSide = 8192;
    const double longestSide = std::max(picture.size().width(), picture.size().height());
    while (picture.isVector() && std::ldexp(longestSide, detail) > mostTexelsPerSide)
        --detail;
    return detail;
}

ConvexHull currentOutline(const World& world, const Target& target)
{
    if (!target.outline.isEmpty() || !target.pose.visible)
        return target.outline;
    const Picture& picture = world.costumeOf(target).picture();
    const int detail = tracedDetail(picture, world.sensedDetail(target));
    return target.effects.changeShape() ? traceConvexHull(*picture.raster(picture.detailInOnePiece(detail)),
                                                          picture.size(), target.effects)
                                        : picture.outline(detail);
}

Bounds knownBounds(const World& world, const Target& target)
{
    const Placement& placement = world.placementOf(target);
    return target.outline.isEmpty() ? placement.bounds() : Bounds::around(placement.onStage(target.outline));
}

// The pixel under the mouse pointer.
QPointF pixelAt(QPointF stagePos)
{
    return {std::floor(stagePos.x()), std::ceil(stagePos.y())};
}

// Looks at a word of pixels at a time, and at the others only where `own` is solid.
bool overlapsAny(const Figure& own, const std::vector<Figure>& others, const Bounds& area)
{
    const int bottom = int(area.bottom);
    const int top = int(area.top);
    std::vector<FigureStrip> otherStrips;
    for (int left = int(area.left); left <= int(area.right); left += FigureStrip::mostColumns) {
        const int count = std::min(FigureStrip::mostColumns, int(area.right) - left + 1);
        const FigureStrip ownStrip(own, left, count, bottom, top);
        otherStrips.clear();
        for (const Figure& other : others)
            otherStrips.emplace_back(other, left, count, bottom, top);
        for (int y = bottom; y <= top; ++y) {
            const quint64 solid = ownStrip.solidBits(y, ~quint64(0) >> (FigureStrip::mostColumns - count));
            const auto overlaps = [&](const FigureStrip& other) { return other.solidBits(y, solid) != 0; };
            if (solid != 0 && std::ranges::any_of(otherStrips, overlaps))
                return true;
        }
    }
    return false;
}

} // namespace

Figure sensedFigure(const World& world, const Target& target)
{
    return {world.costumeOf(target).picture(), world.sensedDetail(target), world.placementOf(target),
            target.effects};
}

Bounds tightBounds(World& world, Target& target)
{
    if (target.pose.visible && target.outline.isEmpty()) {
        world.noteDrawnAt(target, world.placementOf(target).scale());
        target.outline = currentOutline(world, target);
    }
    return knownBounds(world, target);
}

std::optional<Bounds> sharedArea(World& world, Target& target, const Bounds& area)
{
    // Scratch keeps a speaker's outline fresh, to place the bubble.
    const bool speaks = !target.bubble.text.isEmpty();
    const Bounds bounds = speaks ? tightBounds(world, target) : knownBounds(world, target);
    // Most targets are far away, and are not worth the rounding. A position that is NaN meets nothing.
    if (!bounds.meets({area.left - 1, area.right + 1, area.bottom - 1, area.top + 1}))
        return std::nullopt;
    const Bounds whole = bounds.grownToWholePixels();
    return whole.meets(area) ? std::optional(whole.intersected(area)) : std::nullopt;
}

QList<QPointF> outlineOnStage(const World& world, const Target& target)
{
    return world.placementOf(target).onStage(currentOutline(world, target));
}

std::optional<Bounds> touchableArea(World& world, Target& target)
{
    world.noteDrawnAt(target, 1);
    const std::optional<Bounds> area = sharedArea(world, target, Bounds::ofStage());
    return area && area->width() > 0 && area->height() > 0 ? area : std::nullopt;
}

bool touchesSprite(World& world, Target& target, int sprite)
{
    const std::optional<Bounds> own = touchableArea(world, target);
    if (!own || !target.pose.visible)
        return false;

    std::vector<Figure> others;
    Bounds area;
    const auto consider = [&](Target& other) {
        if (&other == &target || !other.pose.visible || other.isDragged)
            return;
        const std::optional<Bounds> shared = sharedArea(world, other, *own);
        if (!shared)
            return;
        area = others.empty() ? *shared : area.united(*shared);
        world.noteDrawnAt(other, world.placementOf(other).scale());
        others.push_back(sensedFigure(world, other));
    };
    consider(world.original(sprite));
    for (const TargetId clone : world.clonesOf(sprite))
        consider(world.target(clone));
    if (others.empty())
        return false;
    world.noteDrawnAt(target, world.placementOf(target).scale());
    return overlapsAny(sensedFigure(world, target), others, area);
}

bool touchesEdge(World& world, Target& target)
{
    constexpr Bounds stage = Bounds::ofStage();
    const Bounds bounds = tightBounds(world, target);
    return bounds.left < stage.left || bounds.right > stage.right || bounds.top > stage.top
           || bounds.bottom < stage.bottom;
}

bool touchesPoint(World& world, Target& target, QPointF stagePos)
{
    world.noteDrawnAt(target, world.placementOf(target).scale());
    const QPointF pixel = pixelAt(stagePos);
    return sensedFigure(world, target).isSolidAt(pixel.x(), pixel.y());
}

TargetId targetAt(const World& world, QPointF stagePos)
{
    const QPointF pixel = pixelAt(stagePos);
    const Bounds point{pixel.x(), pixel.x(), pixel.y(), pixel.y()};
    const std::vector<const Target*> targets = world.backToFront();
    const auto hit = std::find_if(targets.rbegin(), targets.rend() - 1, [&](const Target* target) {
        return target->pose.visible && target->effects.opacity() > 0
               && knownBounds(world, *target).meets(point)
               && sensedFigure(world, *target).isSolidAt(pixel.x(), pixel.y());
    });
    return (*hit)->id;
}

} // namespace windfall
