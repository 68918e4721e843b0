#pragma once

#include "sprites/world/world.h"

namespace windfall {

// Draws the backdrop, pen, sprites and bubbles over the whole of `canvas`, sharp at any size.
// The canvas is RGB32 or ARGB32_Premultiplied, has the stage's proportions and a pixel ratio of 1.
// Drawing changes nothing that a script could notice.
void paintStage(const World& world, QImage& canvas);

QImage stagePicture(const World& world, QSize size = {stageWidth, stageHeight});

// The `stamp` block: draws the target on the pen layer, even if it is hidden.
void stamp(World& world, Target& target);

QByteArray pngBytes(const QImage& picture);

} // namespace windfall
