#pragma once

#include "sprites/model/project.h"

namespace windfall {

// How often the project's scripts have something like these blocks, in this order.
// Other blocks may stand between them, and what is in a mouth may lie deeper. Any variable stands for any
// other, a number for any of the same sign, and an empty slot for anything.
int countLike(const Stack& pattern, const Project& project);

} // namespace windfall
