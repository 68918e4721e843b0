#include "app/platform/browser/input.h"

#include <QDialog>
#include <QGuiApplication>
#include <QInputMethodQueryEvent>
#include <QTimer>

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

// Qt activates a dialog before its contents are shown, and so passes over the one that asked for the focus.
class FirstFocusKeeper final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        constexpr const char* seen = "hasBeenActive";
        auto* dialog = event->type() == QEvent::WindowActivate ? qobject_cast<QDialog*>(watched) : nullptr;
        if (!dialog || dialog->property(seen).toBool())
            return false;
        dialog->setProperty(seen, true);
        if (QWidget* first = dialog->focusWidget())
            QTimer::singleShot(0, first, qOverload<>(&QWidget::setFocus));
        return false;
    }
};

} // namespace

// A text in a graphics view takes the focus with no signal, so every tap is followed by a look too.
void keepKeyboardForText()
{
    qGuiApp->installEventFilter(new FirstFocusKeeper(qGuiApp));
    QObject::connect(qGuiApp, &QGuiApplication::focusObjectChanged, followFocus);
    pagePart("keyboard").call<void>("afterTap", callback(qGuiApp, [](const JsValue&) { followFocus(); }));
    followFocus();
}

} // namespace windfall::browser
