#pragma once

#include "sprites/touching/figure.h"
#include "sprites/world/world.h"

// Scratch's tests for touching, to the pixel. Those that take a changeable World leave the same traces in
// it as Scratch's do (see World::sensedDetail and Target::outline).

namespace windfall {

// Whether `target` touches the sprite with this index, or one of its clones.
bool touchesSprite(World& world, Target& target, int sprite);
bool touchesEdge(World& world, Target& target);
bool touchesPoint(World& world, Target& target, QPointF stagePos);
// With `ownColour`, only the target's pixels of that colour count.
bool touchesColour(World& world, Target& target, QRgb colour, std::optional<QRgb> ownColour = std::nullopt);

// The front sprite or clone that a click at this point would hit, or else the stage.
TargetId targetAt(const World& world, QPointF stagePos);

// Of the solid pixels, or of the costume's rectangle if the target is hidden or has none.
Bounds tightBounds(World& world, Target& target);
// The target's outline in stage coordinates. Empty if it is hidden or has no solid pixel.
QList<QPointF> outlineOnStage(const World& world, const Target& target);

// What the tests for sprites and for colours share.
Figure sensedFigure(const World& world, const Target& target);
Figure figureAt(const World& world, const Target& target, int detail);
// The part of `area` within the target's bounds in whole pixels, which are tight if an outline is at hand.
std::optional<Bounds> sharedArea(World& world, Target& target, const Bounds& area);
// The part of the stage in which the target could touch something. None if it has no area.
std::optional<Bounds> touchableArea(World& world, Target& target);

// The targets near one that is tested. They are looked at one by one, so that only one picture is held.
struct Neighbours {
    struct Neighbour {
        const Target* target = nullptr; // Null for the pen layer.
        int detail = 0; // As it was then: a larger clone, considered later, may raise the costume's.
    };

    // Adds `other` if its bounds meet `own`.
    void consider(World& world, Target& other, const Bounds& own);

    std::vector<Neighbour> found;
    std::optional<Bounds> area; // Around all that they share with `own`.
};

} // namespace windfall
