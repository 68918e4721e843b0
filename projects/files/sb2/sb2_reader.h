#pragma once

#include "projects/files/storage/package.h"
#include "sprites/model/project.h"

// Reads the description of a Scratch 2 project or sprite into what Scratch 3 makes of it. The result
// has yet to be normalised.

namespace windfall::sb2 {

Project readProject(Package& package, Loading& loading);
Sprite readSprite(Package& package, Loading& loading);

} // namespace windfall::sb2
