#include "app/platform/window_frame.h"

#include "app/platform/browser/page.h"

#include <QKeyEvent>
#include <QWidget>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

namespace windfall {
namespace {

// Tells the page of the window's title, and of the room that it needs.
class PageFrame final : public QObject {
public:
    explicit PageFrame(QWidget& window) : QObject(&window), m_window(window)
    {
        connect(window.windowHandle(), &QWindow::windowTitleChanged, this, &PageFrame::tell);
        connect(window.windowHandle(), &QWindow::minimumWidthChanged, this, &PageFrame::tell);
        tell();
    }

private:
    void tell()
    {
        browser::pagePart("frame").call<void>("follow", m_window.windowHandle()->title().toEcmaString(),
                                              m_window.isWindowModified(), m_window.minimumWidth(),
                                              m_window.minimumHeight());
    }

    QWidget& m_window;
};

} // namespace

// To Qt, the page is the screen.
void showMainWindow(QWidget& window, const QByteArray&)
{
    window.setWindowFlag(Qt::FramelessWindowHint);
    window.showFullScreen();
    new PageFrame(window);
}

// The browser keeps to itself the Escape key that ends its full screen.
void fillScreen(QWidget& window, bool on)
{
    const auto pressEscape = [](const JsValue&) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
            QWindowSystemInterface::handleKeyEvent(nullptr, type, Qt::Key_Escape, Qt::NoModifier);
    };
    if (window.isVisible())
        browser::pagePart("frame").call<void>("fillScreen", on, browser::callbackOnce(&window, pressEscape));
}

bool canQuit()
{
    return false;
}

bool isTablet()
{
    return browser::pagePart("frame")["isTablet"].as<bool>();
}

} // namespace windfall
