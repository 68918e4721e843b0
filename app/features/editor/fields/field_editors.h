#pragma once

#include "app/features/editor/scene/block_view.h"

namespace windfall {

// Opens whatever edits this field: a text box, a menu, a dial, a keyboard or a colour chooser.
// `typed` replaces the text, or starts the search in a menu.
void openFieldEditor(BlockView& view, const Spot& spot, const QString& typed);

} // namespace windfall
