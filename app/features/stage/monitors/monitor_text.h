#pragma once

#include "blocks/language/block_language.h"
#include "sprites/model/project.h"

namespace windfall {

// "score", or "Ball: y position" for what belongs to a sprite.
QString monitorLabel(const Monitor& monitor, const Project& project, const Catalogue& catalogue,
                     const BlockLanguage& language);

// As Scratch's monitors show it: a number has at most six decimals.
QString monitorText(const Value& value);

// As much of the text as one line on the stage could ever show.
QString firstLineOf(const QString& text);

} // namespace windfall
