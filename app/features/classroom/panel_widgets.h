#pragma once

#include "app/ui/widgets.h"

class QBoxLayout;
class QScrollArea;

// What the classroom's panels are built from.

namespace windfall {

// An icon with wrapped plain text beside it, under an optional heading.
QWidget* iconParagraph(const QString& icon, const QColor& colour, const QString& heading,
                       const QString& text);

// A click leaves the keyboard with the project, but makes a field that is being typed in hand its text over.
void keepFocusOff(QAbstractButton* button);
QPushButton* namedButton(const char* objectName, const QString& text, Role role = Role::Plain,
                         const QString& icon = {});

// A scroll area without a frame, for a column of text.
QScrollArea* textScroller();
// Gives it an empty column in place of what it held.
QBoxLayout* newColumnIn(QScrollArea& scroller);

// With round corners, for a screen of this density.
QPixmap roundedPicture(const QImage& picture, QSize size, double pixelRatio);

} // namespace windfall
