#pragma once

#include "sprites/model/project.h"
#include "tests/support/dice.h"

namespace windfall {

// Mostly plain numbers, and now and then one of the values that casts stumble over.
Field randomLiteral(Dice& dice);

// The keys that random scripts ask about.
QStringList randomKeyNames();

// Gives every sprite scripts that use the project's variables, lists, messages and costumes.
void addRandomScripts(Project& project, Dice& dice);

} // namespace windfall
