#pragma once

#include "sprites/model/project.h"

namespace windfall {

// Makes every field that names a variable, list or message lead to one, as Scratch does on opening: by
// its id, or else to a global one of that name, which is made if need be.
void mendReferences(Project& project);

// The same for the last sprite, which has come from another project. Its own variables and lists get other
// names where a global one has theirs, and it joins messages that differ from its own only in case.
void mendReferencesOfNewSprite(Project& project);

} // namespace windfall
