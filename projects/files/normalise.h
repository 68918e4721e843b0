#pragma once

#include "projects/files/storage/loading.h"
#include "sprites/model/project.h"

// What a reader of any format leaves to be done before the rest of Windfall can rely on a project.

namespace windfall {

// Afterwards there is one stage and it is first, each sprite has a costume and a name of its own,
// layers count from 1, no two variables or lists share an id, every reference leads somewhere, and the
// extensions in use are listed.
void normaliseProject(Project& project, Loading& loading);

// Does the same for a sprite from another project, which goes last in the list and in front on the stage.
void normaliseNewSprite(Project& project, const Sprite& read, Loading& loading);

// "pen" for "pen_stamp". Empty for the blocks that every project has.
QString extensionOf(const QString& opcode);

// Those that the project lists, then those that its blocks and monitors belong to.
QStringList extensionsOf(const Project& project);

} // namespace windfall
