#pragma once

#include "projects/files/text/paste.h"

namespace windfall {

// Gives the ids of a sprite's variables, lists, messages and custom blocks to the scripts of a paste,
// and notes in it what does not exist yet and what is defined twice. `origin` is the parcel that they came
// in, if any.
void bindNames(Paste& paste, const Project& project, const Sprite& sprite, const Parcel* origin = nullptr);

// Appends a definition for each call that has none: a copy of the origin's, or else an empty one.
void addMissingDefinitions(Paste& paste, const Sprite& sprite, const Sprite* origin = nullptr);

// Binds the names of text that was read. Calls without a definition stay as they are.
Paste boundPaste(Reading reading, const Project& project, const Sprite& sprite);

} // namespace windfall
