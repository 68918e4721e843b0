#pragma once

#include "blocks/catalogue.h"
#include "sprites/model/project.h"

// Renaming a thing also updates every block and monitor that names it. Call these inside Document::edit().

namespace windfall {

// `wanted`, or else `wanted` with the first number that makes it unlike all of `taken`.
QString unusedName(const QString& wanted, const QStringList& taken);

// These make the name unique among its kind, and leave the old one if the new one is blank.
void renameSprite(Project& project, const Catalogue& catalogue, const SpriteId& id, const QString& name);
void renameCostume(Project& project, const Catalogue& catalogue, const SpriteId& id, int costume,
                   const QString& name);
void renameSound(Project& project, const Catalogue& catalogue, const SpriteId& id, int sound,
                 const QString& name);

// For a variable or list of `owner`. The caller has made sure that the name is free.
void renameData(Project& project, const SpriteId& owner, const QString& id, const QString& name);
void renameMessage(Project& project, const QString& id, const QString& name);

} // namespace windfall
