#include "app/platform/application.h"

#include "app/platform/browser/input.h"
#include "app/platform/browser/page.h"

#include <QCoreApplication>

namespace windfall {

bool lacksDisplay()
{
    return false;
}

void fitScaleToScreen(QSize) {}

// Qt leaves exec() by a JavaScript exception, which runs no destructor.
int runEventLoop([[maybe_unused]] std::shared_ptr<void> editor)
{
    browser::takeDrops();
    browser::takeClipboardKeys();
    browser::keepKeyboardForText();
    browser::offerListOfControls();
    return QCoreApplication::exec();
}

void beforeShutdown(QObject* context, const std::function<void()>& keepWork)
{
    browser::pagePart("frame").call<void>(
        "beforeHiding", browser::callback(context, [keepWork](const JsValue&) { keepWork(); }));
}

} // namespace windfall
