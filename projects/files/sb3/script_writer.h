#pragma once

#include "projects/files/storage/json_writer.h"
#include "sprites/model/project.h"

namespace windfall::sb3 {

// Adds "blocks" and "comments" to the open target, with the prototypes, shadows and mutations that
// Scratch's editor needs and the model leaves out. What that editor would refuse is fitted first.
void writeScripts(JsonWriter& json, const Sprite& sprite);

} // namespace windfall::sb3
