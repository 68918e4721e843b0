#pragma once

#include "sprites/svg/scene/node.h"

namespace windfall::svg {

// Paints under the painter's transform, clip and opacity. Only what can be seen costs any time.
void paintScene(const Node& scene, QPainter& painter);

} // namespace windfall::svg
