#pragma once

#include "blocks/notation/notice.h"
#include "blocks/notation/scanned_line.h"

// What lessons, wikis and forums put round their scripts and in them.

namespace windfall::notation {

// The text's lines, parsed, without the fences of Markdown and the tags of forums.
ScannedLines unwrappedLines(QStringView text, int firstLine);

// Takes off the "+" of a block that a lesson adds, or the "-" of one that it removes.
void takeOffChangeMark(ScannedLine& line);

// These two need a first reading of the lines.
// Gives the role of prose to the writing between the scripts of a page.
void findProse(ScannedLines& lines, TextNotices& notices);
// A removed block takes its mouths with it.
void dropRemovedLines(ScannedLines& lines, TextNotices& notices);

} // namespace windfall::notation
