#pragma once

#include "sprites/model/project.h"

// A monitor knows its variable or list by the id alone, so no two in a project may share one.

namespace windfall {

// A copy that shares no id with any project: not its own, nor a variable's, list's, block's or comment's.
Sprite withNewIds(Sprite sprite);

// Of variables and lists that share an id, all but the first get another, and their blocks and monitors
// follow. Scratch saves such files. The same project always gets the same ids.
void partSharedIds(Project& project);

} // namespace windfall
