#pragma once

namespace windfall {

class BlockView;

// Lets screen readers see a BlockView as a list of its blocks, slots and mouths.
void installBlockAccessibility();
void announceCursor(BlockView& view);

} // namespace windfall
