#pragma once

#include "sprites/world/world.h"

class QPainter;

namespace windfall {

// Draws the target's speech or thought bubble beside the top of its costume.
// The painter's origin is the middle of the stage, with y pointing down.
void paintBubble(QPainter& painter, const World& world, const Target& target);

} // namespace windfall
