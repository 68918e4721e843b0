#pragma once

#include "projects/headless/input_script.h"
#include "sprites/model/project.h"

namespace windfall {

// A small project of random scripts, with casts, odd values, lists, custom blocks, messages, waits,
// clones, layers, motion and touching. The same seed gives the same project, ids included. Its frames
// end quickly: loops without screen refresh and recursion are bounded, and no text doubles in a loop.
Project randomProject(quint32 seed);

// Keys, clicks and answers that such a project reacts to, spread over this many frames.
InputScript randomInput(quint32 seed, int frames);

} // namespace windfall
