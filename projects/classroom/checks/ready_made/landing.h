#pragma once

#include "projects/classroom/checks/ready_made/situation.h"

namespace windfall {

enum class Landing {
    Anyhow,  // Its last step may end inside the ground, or be taken back.
    OnTop,   // It may be seen to climb out.
    Cleanly, // It is never seen inside the ground.
};

// Follows the sprite until it has rested on the ground for this many frames.
bool awaitLanding(Situation& situation, Landing landing, int framesOfRest);

} // namespace windfall
