#pragma once

#include "blocks/script.h"

namespace windfall {

// The block of `after` that best shows how it differs: one that is new, or else one that has another value,
// place or neighbour. Empty if there is none, as when a whole script has gone.
BlockId firstChangedBlock(const Scripts& before, const Scripts& after);

} // namespace windfall
