#pragma once

#include "blocks/catalogue.h"
#include "sprites/model/project.h"

// What will not work in a project that has opened, as sentences for a notice. Each thing is named once.

namespace windfall {

// The extensions and blocks that `catalogue` lacks. Quick.
QStringList unsupportedBlocks(const Project& project, const Catalogue& catalogue = Catalogue::standard());

// The costumes and sounds whose file the project lacked. Quick.
QStringList missingAssets(const Project& project);

// The costumes and sounds whose file cannot be read. This decodes every one of them.
QStringList damagedAssets(const Project& project);

// All three.
QStringList projectWarnings(const Project& project, const Catalogue& catalogue = Catalogue::standard());

} // namespace windfall
