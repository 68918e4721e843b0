#pragma once

#include <QColor>
#include <QFont>

// The look of the whole application, which is kept on the QApplication, and its language, which is the
// default QLocale's. Widgets read them when they are made, and are made anew after a change.

namespace windfall {

// style.qss knows each of these as @name.
struct ThemeColours {
    QColor window;  // Behind the panels.
    QColor surface; // Panels, cards, fields and menus.
    QColor sunken;  // Wells inside a panel, such as a list of tiles.
    QColor hover;
    QColor border;
    QColor strongBorder; // Of things to click or type in.
    QColor text;
    QColor mutedText;
    QColor disabledText;
    QColor accent; // What is chosen, has the focus, or is the main thing to do.
    QColor strongAccent;
    QColor softAccent; // Behind `text`.
    QColor onAccent;   // Text on `accent`, `danger` and `bar`.
    QColor bar;        // The window's top bar.
    QColor danger;
    QColor softDanger;
    QColor warning;
    QColor softWarning;
    QColor success;
    QColor highlight; // A sunny yellow, for glows and search results.
};

enum class Contrast { Normal, High };

// Gives the application its style, palette, font and style sheet. Choose the language first: it picks the
// shapes of Chinese characters.
void applyTheme(Contrast contrast = Contrast::Normal);

const ThemeColours& themeColours();
bool isHighContrast();
QFont interfaceFont(int pixelSize = 13, QFont::Weight weight = QFont::Normal);

} // namespace windfall
