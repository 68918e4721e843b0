#pragma once

#include <QRect>
#include <QStringList>

class QWidget;

namespace windfall {

// Text that is cut, controls that lie on one another or outside what holds them, and a window that does not
// fit in `room` on the screen. One line for each.
QStringList layoutFaultsIn(const QWidget& window, const QRect& room);

} // namespace windfall
