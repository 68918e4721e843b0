#pragma once

#include "sprites/model/project.h"

// The words that mean something by themselves where a block expects a name. The editor gives no sprite,
// costume or backdrop such a name. A file may, and it keeps them when it is opened, as in Scratch.

namespace windfall {

// How a menu of sprites names the stage. Scratch opens no file that has a sprite of this name.
constexpr QStringView stageMenuValue = u"_stage_";

// Whether an `of` block takes this for a property that `owner` always has, whatever its variables are called.
bool isBuiltInProperty(const Sprite& owner, const QString& name);

// `wanted`, with a number if it is reserved or taken. The one at `renamed` is not in the way.
QString unusedSpriteName(const Project& project, const QString& wanted, qsizetype renamed = -1);
QString unusedCostumeName(const Sprite& sprite, const QString& wanted, qsizetype renamed = -1);
QString unusedSoundName(const Sprite& sprite, const QString& wanted, qsizetype renamed = -1);

} // namespace windfall
