#pragma once

#include "sprites/world/world.h"

namespace windfall {

// The convex outline of what a sprite shows, on the stage. Checks measure this and not the sprite's
// position, so that they hold for any costume, size and rotation centre.
class Silhouette {
public:
    // A sprite that is hidden or blank is the point at its position.
    Silhouette(const World& world, const Target& target);

    Bounds bounds() const { return Bounds::around(m_corners); }
    // The centre of its area, which turning the sprite about it does not move.
    QPointF middle() const;
    // The room between the two, or below zero the least move that would part them.
    double gapTo(const Silhouette& other) const;

private:
    double separationAlong(QPointF direction, const Silhouette& other) const;

    QList<QPointF> m_corners;
};

} // namespace windfall
