#pragma once

#include "app/features/paint/artwork/artwork.h"

class QMimeData;

namespace windfall::paint {

// Puts the selection on the clipboard, also as an SVG or PNG for other programs.
void copySelection(const Artwork& artwork);
// What copySelection() left there. Null if the clipboard holds anything else.
std::unique_ptr<Artwork> copiedArtwork(const QMimeData& clipboard);

} // namespace windfall::paint
