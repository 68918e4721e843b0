#pragma once

#include "blocks/catalogue.h"
#include "sprites/model/project.h"

// What will not work in a project that has opened, as sentences for a notice. Each thing is named once.

namespace windfall {

// The extensions and blocks that `catalogue` lacks. Quick.
QStringList unsupportedBlocks(const Project& project, const Catalogue& catalogue = Catalogue::standard());

// The costumes and sounds whose file the project lacked. Quick.
QStringList missingAssets(const Project& project);

// Those that have something that Windfall cannot draw. `owner` is the name of their sprite.
QStringList partlyDrawnCostumes(const QList<Costume>& costumes, const QString& owner);

// The costumes and sounds whose file cannot be read, or drawn in full. This decodes every one of them.
QStringList damagedAssets(const Project& project);

// The sounds that are whole and keep their timing, but are in a format that gives only silence here.
QStringList unheardSounds(const Project& project);

// The first three, which are all that can change a run with nobody listening.
QStringList projectWarnings(const Project& project, const Catalogue& catalogue = Catalogue::standard());

} // namespace windfall
