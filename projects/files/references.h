#pragma once

#include "sprites/model/project.h"

namespace windfall {

// Makes every field that names a variable, list or message in these sprites lead to one, as Scratch
// does on opening: by its id, or else to a global one of that name, which is made if need be.
void mendReferences(Project& project, qsizetype firstSprite = 0);

// Gives a newly added sprite's own variables and lists other names where a global one has theirs.
void renameClashingVariables(Project& project, qsizetype sprite);

} // namespace windfall
