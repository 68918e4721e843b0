#pragma once

#include "sprites/svg/scene/node.h"

namespace windfall::svg {

// Whether painting the scene at its own size stays within the limits on work and memory.
bool isPaintedInTime(const Node& scene);

// Paints under the painter's transform, clip and opacity. Only what can be seen costs any time.
// The scene must be painted in time. Should this size pass the limits, a painting at its own is stretched.
void paintScene(const Node& scene, QPainter& painter);

} // namespace windfall::svg
