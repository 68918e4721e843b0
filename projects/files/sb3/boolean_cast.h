#pragma once

#include "blocks/script.h"

// Text can put anything into a pointed slot, as in `if (score) then`. Scratch runs that, but its editor will
// not show it, and it has no block that makes a boolean of a value. So a file holds four that do:
//
//     not <[||0|false|NaN|] contains (join [|] (join (score) [|]))>

namespace windfall::sb3 {

// Their names. A block that Windfall does not have has none that it knows of.
QStringList booleanSlotsOf(const Block& block);

// The same slot, with what it held inside those blocks.
Input castToBoolean(Input slot);

// Takes those blocks away again, so that scripts open as they were written.
void removeBooleanCasts(Scripts& scripts);

} // namespace windfall::sb3
