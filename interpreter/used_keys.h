#pragma once

#include "sprites/model/project.h"

namespace windfall {

// The keys that a project's scripts name, as a KeyChange has them: the arrows, letters and digits, and then
// space and enter. A project that takes any key, and names none, gets the space bar.
QStringList keysUsedBy(const Project& project);

} // namespace windfall
