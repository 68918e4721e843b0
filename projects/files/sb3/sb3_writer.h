#pragma once

#include "projects/files/storage/json_writer.h"
#include "sprites/model/project.h"

// The JSON of a Scratch 3 project or sprite, in a form that Scratch's validator accepts.

namespace windfall::sb3 {

JsonWriter describeProject(const Project& project);
JsonWriter describeSprite(const Sprite& sprite);

} // namespace windfall::sb3
