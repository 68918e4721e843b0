#pragma once

class QByteArray;
class QWidget;

// The editor's place on the screen: a window among others, or the whole of a page.

namespace windfall {

// Shows it for the first time. `geometry` is from QWidget::saveGeometry() at the last launch, or empty.
void showMainWindow(QWidget& window, const QByteArray& geometry);
void fillScreen(QWidget& window, bool on);

// A page is closed with its tab, not by a command of ours.
bool canQuit();
// Whether the computer is mainly used by touch, as far as is known before any.
bool isTablet();

} // namespace windfall
