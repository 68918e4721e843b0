#pragma once

#include "projects/files/storage/json.h"
#include "projects/files/storage/loading.h"
#include "sprites/model/project.h"

namespace windfall::sb3 {

// Turns a target's flat table of linked blocks, and its comments, into the sprite's scripts.
// A link to nothing or back into its own script is cut; a block with two parents is copied.
void readScripts(Json target, Sprite& sprite, Loading& loading);

} // namespace windfall::sb3
