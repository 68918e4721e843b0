#pragma once

#include <QFlags>
#include <QStringList>

namespace windfall::svg {

struct Element;

// What Scratch shows of an SVG, and Windfall does not.
enum class Undrawn : quint16 {
    Animation = 1 << 0,
    StyleRules = 1 << 1,
    OwnFonts = 1 << 2,
    InnerSvg = 1 << 3,
    TextOnPath = 1 << 4,
    TurnedText = 1 << 5,
    StretchedText = 1 << 6,
    DecoratedText = 1 << 7,
    Emoji = 1 << 8,
    ColourBlending = 1 << 9,
    Perspective = 1 << 10,
    FixedWidthLines = 1 << 11,
    Cutouts = 1 << 12,
};
using UndrawnSet = QFlags<Undrawn>;

// `root` has been through applyStyleSheets().
UndrawnSet undrawnIn(const Element& root);
// For a notice, in the user's language.
QStringList namesOf(UndrawnSet undrawn);

} // namespace windfall::svg
