#pragma once

#include "sprites/svg/scene/style.h"

namespace windfall::svg {

// Letters of one style that follow on from each other, in their place.
struct TextRun {
    Path outline;
    QRectF cell; // From the font's ascent to its descent.
    Style style;
};

// Lays out a <text> whose own style is `style`, with its <tspan> elements. Each letter is taken from
// `lettersLeft`, and nothing is laid out once that is negative.
std::vector<TextRun> layOutText(const Element& text, const Style& style, qsizetype& lettersLeft);

} // namespace windfall::svg
