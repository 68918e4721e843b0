#include "app/platform/window_frame.h"

#include <QScreen>
#include <QWidget>

namespace windfall {

void showMainWindow(QWidget& window, const QByteArray& geometry)
{
    constexpr QSize wanted(1440, 860);
    if (!window.testAttribute(Qt::WA_Resized) && !window.restoreGeometry(geometry)) {
        window.resize(wanted.boundedTo(window.screen()->availableSize() * 0.92));
        // On a small screen only the window manager knows how much room its title bar leaves.
        if (window.size() != wanted)
            window.setWindowState(Qt::WindowMaximized);
    }
    window.show();
}

void fillScreen(QWidget& window, bool on)
{
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, on));
}

bool canQuit()
{
    return true;
}

bool isTablet()
{
    return false;
}

} // namespace windfall
