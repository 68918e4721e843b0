#pragma once

#include "blocks/catalogue.h"
#include "blocks/notation/syntax.h"

namespace windfall::notation {

// A line that holds at most one block of a stack.
struct ScannedLine {
    enum class Role { Blank, Comment, Prose, Else, End, Block };

    int number = 0;
    QStringView source;
    ParsedLine parsed;
    Role role = Role::Blank;
    bool isRemoved = false;      // A lesson marks it with "-".
    bool isOutsideFence = false; // The text puts fences or tags round its scripts, and none round this.
    // What a first reading made of a block.
    Shape shape = Shape::Stack;
    bool hasMouth = false;
    bool isUnread = false;
    bool isDefinition = false;
    // How many "end" lines after this one, before the next hat, close nothing that opens after it.
    int spareEnds = 0;

    bool isHat() const { return role == Role::Block && shape == Shape::Hat; }
    bool canFollowHat() const
    {
        return role == Role::Block && !isUnread && (shape == Shape::Stack || shape == Shape::Cap);
    }
};

using ScannedLines = QList<ScannedLine>;

} // namespace windfall::notation
