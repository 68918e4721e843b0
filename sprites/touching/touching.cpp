#include "sprites/touching/touching.h"

#include "sprites/drawing/picture.h"
#include "sprites/touching/figure_strip.h"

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
    return target.effects.changeShape() ? traceConvexHull(
               *picture.solidMask(picture.detailInOnePiece(detail)), picture.size(), target.effects)
                                        : picture.outline(detail);
}

Bounds knownBounds(const World& world, const Target& target)
{
    const Placement& placement = world.placementOf(target);
    return target.outline.isEmpty() ? placement.bounds() : placement.boundsOf(target.outline);
}

// The pixel under the mouse pointer.
QPointF pixelAt(QPointF stagePos)
{
    return {std::floor(stagePos.x()), std::ceil(stagePos.y())};
}

// Most sprites that touch stand on something, and a few points then settle it.
bool meetAtFeet(const Figure& own, const Figure& other, const Bounds& area)
{
    constexpr int mostRowsTried = 6;
    const double x = std::floor((area.left + area.right) / 2);
    for (int y = int(area.bottom); y <= std::min(int(area.top), int(area.bottom) + mostRowsTried - 1); ++y) {
        if (own.isSolidAt(x, y))
            return other.isSolidAt(x, y);
    }
    return false;
}

// Looks at a word of pixels at a time, and at the other only where `own` is solid.
bool overlaps(const Figure& own, const Figure& other, const Bounds& within)
{
    if (meetAtFeet(own, other, within))
        return true;
    std::optional<Bounds> area = within;
    for (const Figure* figure : {&own, &other})
        area = area && figure->reach() ? figure->reach()->sharedWith(*area) : std::nullopt;
    if (!area)
        return false;
    const int bottom = int(area->bottom);
    const int top = int(area->top);

    for (int left = int(area->left); left <= int(area->right); left += FigureStrip::mostColumns) {
        const int count = std::min(FigureStrip::mostColumns, int(area->right) - left + 1);
        const FigureStrip ownStrip(own, left, count, bottom, top);
        const FigureStrip otherStrip(other, left, count, bottom, top);
        for (int y = bottom; y <= top; ++y) {
            const quint64 solid = ownStrip.solidBits(y);
            if (solid != 0 && otherStrip.solidBits(y, solid) != 0)
                return true;
        }
    }
    return false;
}

} // namespace

Figure sensedFigure(const World& world, const Target& target)
{
    return figureAt(world, target, world.sensedDetail(target));
}

Figure figureAt(const World& world, const Target& target, int detail)
{
    return {world.costumeOf(target).picture(), detail, world.placementOf(target), target.effects};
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
    return (speaks ? tightBounds(world, target) : knownBounds(world, target))
        .grownToWholePixels()
        .sharedWith(area);
}

void Neighbours::consider(World& world, Target& other, const Bounds& own)
{
    if (other.bubble.text.isEmpty() && world.placementOf(other).isFarFrom(own)) [[likely]]
        return;
    const std::optional<Bounds> shared = sharedArea(world, other, own);
    if (!shared)
        return;
    area = area.value_or(*shared).united(*shared);
    world.noteDrawnAt(other, world.placementOf(other).scale());
    found.push_back({&other, world.sensedDetail(other)});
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

    Neighbours others;
    const auto consider = [&](Target& other) {
        if (&other != &target && other.pose.visible && !other.isDragged)
            others.consider(world, other, *own);
    };
    consider(world.original(sprite));
    for (const TargetId clone : world.clonesOf(sprite))
        consider(world.target(clone));
    if (!others.area)
        return false;
    world.noteDrawnAt(target, world.placementOf(target).scale());
    const Figure figure = sensedFigure(world, target);
    return std::ranges::any_of(others.found, [&, area = *others.area](const Neighbours::Neighbour& other) {
        return overlaps(figure, figureAt(world, *other.target, other.detail), area);
    });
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
