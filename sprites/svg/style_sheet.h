#pragma once

#include "sprites/svg/markup.h"
#include "sprites/svg/undrawn.h"

namespace windfall::svg {

// Writes what <style> elements and `style` attributes say into plain attributes, in CSS's order of rank
// and with its variables filled in. Gives what it had to leave out.
Result<UndrawnSet> applyStyleSheets(Element& root);

} // namespace windfall::svg
