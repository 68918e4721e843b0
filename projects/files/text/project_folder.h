#pragma once

#include "blocks/catalogue.h"
#include "blocks/result.h"
#include "sprites/model/project.h"

namespace windfall {

// Reads a bundled project: a folder, on disk or under ":/", with a manifest.json that names script texts,
// SVG costumes and sound recipes (see docs/notation.md). Any fault is an error, so that tests find it.
// The manifest may name any file, so this is not for folders that come from other people.
Result<Project> readProjectFolder(const QString& path, const Catalogue& catalogue = Catalogue::standard());

} // namespace windfall
