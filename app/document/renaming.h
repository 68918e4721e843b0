#pragma once

#include "blocks/catalogue.h"
#include "sprites/model/scope.h"

// Renaming a thing also updates every block and monitor that names it. Call these inside Document::edit().

namespace windfall {

// These number a name that is taken or reserved, and leave the old one if the new one is blank.
void renameSprite(Project& project, const Catalogue& catalogue, const SpriteId& id, const QString& name);
void renameCostume(Project& project, const Catalogue& catalogue, const SpriteId& id, int costume,
                   const QString& name);
void renameSound(Project& project, const Catalogue& catalogue, const SpriteId& id, int sound,
                 const QString& name);

// For a variable, list or message. The caller has made sure that `text` is free.
void changeName(Project& project, const Name& name, const QString& text);

} // namespace windfall
