#pragma once

#include "sprites/svg/geometry/path.h"

#include <QFont>
#include <QStringList>

// Few computers have Scratch's fonts, so common faces stand in for them. Each letter is
// fitted to the width and the extent of Scratch's own, since the size of a text decides what it touches.

namespace windfall::svg {

struct FontChoice {
    QString family; // As in a `font-family` attribute.
    double size = 16;
    bool isBold = false;
    bool isItalic = false;
    double letterSpacing = 0;
    double wordSpacing = 0;
};

// One line of text that starts at (0, 0) on its baseline.
struct ShapedText {
    Path outline;
    double advance = 0;
    double ascent = 0;
    double descent = 0;
};

// The same at any size of screen, with no hinting. Without a QGuiApplication there are no fonts: it is empty.
ShapedText shapeText(const QString& text, const FontChoice& font);

// Those that a paint editor offers, as they are written in `font-family`.
QStringList scratchFontNames();
// The face that stands in for a `font-family`, to type with or to show in a menu.
QFont standInFont(const QString& family);

} // namespace windfall::svg
