#pragma once

#include "blocks/notation/block_reader.h"

namespace windfall::notation {

// A line that holds at most one block of a stack.
struct ScannedLine {
    enum class Role { Blank, Comment, Else, End, Block };

    int number = 0;
    QStringView source;
    ParsedLine parsed;
    Role role = Role::Blank;
    // What a first reading made of a block.
    Shape shape = Shape::Stack;
    bool hasMouth = false;
    bool isUnread = false;
    // How many "end" lines after this one, before the next hat, close nothing that opens after it.
    int spareEnds = 0;
};

// The first reading of a text: its lines, mended where line breaks were lost or doubled, and its names.
struct ScannedText {
    QList<ScannedLine> lines;
    Vocabulary vocabulary;
    TextNotices notices;
};

ScannedText scanText(QStringView text, int firstLine, const Phrasebook& phrasebook, const KnownNames& known);

} // namespace windfall::notation
