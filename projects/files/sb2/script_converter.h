#pragma once

#include "projects/files/sb2/names.h"
#include "projects/files/storage/json.h"
#include "projects/files/storage/loading.h"

namespace windfall::sb2 {

// Converts the scripts and comments of a Scratch 2 sprite. As in Scratch 3, a block that it does not
// have is left out, here with a warning.
void convertScripts(Json object, Sprite& sprite, Names& names, Loading& loading);

// The reporter that a monitor shows. None if Scratch 3 does not have it.
std::optional<Block> convertReporter(const QString& selector, Json argument);

} // namespace windfall::sb2
