#include "app/platform/browser/input.h"

#include <QGuiApplication>
#include <QInputMethodQueryEvent>

namespace windfall::browser {
namespace {

bool isFocusOnText()
{
    QInputMethodQueryEvent query(Qt::ImEnabled | Qt::ImReadOnly);
    if (QObject* focus = QGuiApplication::focusObject())
        QCoreApplication::sendEvent(focus, &query);
    return query.value(Qt::ImEnabled).toBool() && !query.value(Qt::ImReadOnly).toBool();
}

void followFocus()
{
    const bool isOnText = isFocusOnText();
    pagePart("keyboard").call<void>("allow", isOnText);
    if (isOnText) // This moves the browser's hidden field to ours, which the browser keeps in view.
        QGuiApplication::inputMethod()->show();
}

} // namespace

// A text in a graphics view takes the focus with no signal, so every tap is followed by a look too.
void keepKeyboardForText()
{
    QObject::connect(qGuiApp, &QGuiApplication::focusObjectChanged, followFocus);
    pagePart("keyboard").call<void>("afterTap", callback(qGuiApp, [](const JsValue&) { followFocus(); }));
    followFocus();
}

} // namespace windfall::browser
