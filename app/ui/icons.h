#pragma once

#include <QIcon>

namespace windfall {

// An SVG icon, drawn anew for each size and density. `name` is "close" for one of the theme's own, or
// "paint/brush" for one that a library ships with windfall_icons().
// What the file paints in `currentColor` takes the text colour, the accent while its button is checked,
// and a pale colour while disabled. Icons are 24 units square, with round strokes 2 wide.
QIcon themeIcon(const QString& name);
// The same in one colour, for a coloured background.
QIcon themeIcon(const QString& name, const QColor& colour);

// The names of the arrows that point back and onward in the direction of reading.
QString backIconName();
QString onwardIconName();

} // namespace windfall
