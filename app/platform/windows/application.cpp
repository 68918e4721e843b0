#include "app/platform/application.h"

#include <QGuiApplication>
#include <QPointer>
#include <QSemaphore>

#include <windows.h>

namespace windfall {
namespace {

std::function<void()> onConsoleEnding;

// Windows calls this on a thread of its own, and ends the program when it returns. No destructor of the
// editor runs, so unsaved work counts as lost and is offered at the next launch.
BOOL WINAPI waitForWorkToBeKept(DWORD)
{
    constexpr int graceMs = 20'000;
    static QSemaphore kept;
    QMetaObject::invokeMethod(qApp, [] {
        onConsoleEnding();
        kept.release();
    });
    kept.tryAcquire(1, graceMs);
    return FALSE;
}

} // namespace

bool lacksDisplay()
{
    return false;
}

void beforeShutdown(QObject* context, const std::function<void()>& keepWork)
{
    // A logout, or an installer that wants the program closed.
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, context, keepWork);
    // Ctrl+C in the console that started the editor, or the closing of that console.
    onConsoleEnding = [context = QPointer(context), keepWork] {
        if (context)
            keepWork();
    };
    SetConsoleCtrlHandler(waitForWorkToBeKept, TRUE);
}

// Small laptops come set to 150%, at which the window's lower buttons would be off the screen.
void fitScaleToScreen(QSize smallestWindow)
{
    RECT room{};
    if (qEnvironmentVariableIsSet("QT_SCALE_FACTOR") || !SystemParametersInfoW(SPI_GETWORKAREA, 0, &room, 0))
        return;
    const double wanted = GetDpiForSystem() / double(USER_DEFAULT_SCREEN_DPI);
    const double largest =
        std::min(double(room.right - room.left) / smallestWindow.width(),
                 double(room.bottom - room.top - GetSystemMetrics(SM_CYCAPTION)) / smallestWindow.height());
    // In eighths, so that lines stay even.
    const double fitting = std::max(std::floor(largest * 8) / 8, 1.0);
    if (fitting < wanted)
        qputenv("QT_SCALE_FACTOR", QByteArray::number(fitting / wanted, 'g', 17));
}

} // namespace windfall
