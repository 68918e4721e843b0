#pragma once

#include "projects/files/storage/json_writer.h"
#include "sprites/model/project.h"

namespace windfall::sb3 {

// Scratch hands blocks, comments and names to its editor as XML, which forbids most control characters and
// half an emoji. This gives a stand-in for each such letter that the project has in those places. They are
// to be replaced in all of the file, values included, so that texts that were equal still are.
StandIns standInsForXml(const Project& project);

} // namespace windfall::sb3
