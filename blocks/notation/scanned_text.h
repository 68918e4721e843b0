#pragma once

#include "blocks/notation/block_reader.h"
#include "blocks/notation/scanned_line.h"

namespace windfall::notation {

// The first reading of a text: its lines, mended where line breaks were lost or doubled, and its names.
struct ScannedText {
    Phrasebook phrasebook; // Of the languages that it is in.
    ScannedLines lines;
    Vocabulary vocabulary;
    TextNotices notices;
};

ScannedText scanText(QStringView text, int firstLine, const Catalogue& catalogue, const KnownNames& known);

} // namespace windfall::notation
