#pragma once

#include "projects/files/storage/package.h"
#include "sprites/model/project.h"

// Reads the description of a Scratch 3 project or sprite. The result has yet to be normalised.

namespace windfall::sb3 {

Project readProject(Package& package, Loading& loading);
Sprite readSprite(Package& package, Loading& loading);

} // namespace windfall::sb3
