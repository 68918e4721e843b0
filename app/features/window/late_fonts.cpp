#include "app/features/window/late_fonts.h"

#include "app/platform/font_supply.h"
#include "app/ui/notice.h"

#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace windfall {
namespace {

bool isUserBusy(const QWidget& window)
{
    const QWidget* focus = window.focusWidget();
    return QApplication::activePopupWidget() || QApplication::activeModalWidget()
           || QApplication::overrideCursor() || QApplication::mouseButtons() != Qt::NoButton
           || (focus && focus->isVisible() && focus->testAttribute(Qt::WA_InputMethodEnabled));
}

void measureTextAgain()
{
    QEvent change(QEvent::FontChange);
    for (QWidget* widget : QApplication::allWidgets())
        QCoreApplication::sendEvent(widget, &change);
}

} // namespace

void followLateFonts(QWidget* window, const std::function<void()>& rebuild)
{
    constexpr std::chrono::milliseconds betweenTries{200};
    auto* waiting = new QTimer(window);
    waiting->setInterval(betweenTries);
    waiting->callOnTimeout([window, waiting, rebuild] {
        if (isUserBusy(*window))
            return;
        waiting->stop();
        rebuild();
    });
    const auto onArrived = [waiting] {
        measureTextAgain();
        waiting->start();
    };
    const auto onMissing = [window] {
        showToast(window,
                  QCoreApplication::translate(
                      "LateFonts", "Some letters cannot be shown. Open Windfall again when you are online."));
    };
    followFonts(window, {onArrived, onMissing});
}

} // namespace windfall
