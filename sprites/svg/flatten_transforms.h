#pragma once

#include "sprites/svg/markup.h"

namespace windfall::svg {

// Scratch pushes the transforms of groups down into their shapes, and into the very points of paths.
// That shows: an outline stays equally wide all round under an uneven scale, dashes are not scaled,
// round gradients stay round, and a mask on a group no longer follows the group.
Result<> flattenTransforms(Element& root);

} // namespace windfall::svg
