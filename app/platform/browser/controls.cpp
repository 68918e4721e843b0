#include "app/platform/browser/input.h"

#include <QAccessible>
#include <QApplication>
#include <QMetaEnum>
#include <QWidget>

namespace windfall::browser {
namespace {

void listControlsIn(QAccessibleInterface* control, JsValue& list)
{
    if (!control || !control->isValid() || control->state().invisible)
        return;
    const QRect rect = control->rect();
    JsValue entry = JsValue::object();
    entry.set("role", JsValue(QMetaEnum::fromType<QAccessible::Role>().valueToKey(control->role())));
    entry.set("id", (control->object() ? control->object()->objectName() : QString()).toEcmaString());
    entry.set("name", control->text(QAccessible::Name).toEcmaString());
    entry.set("value", control->text(QAccessible::Value).toEcmaString());
    entry.set("isEnabled", !control->state().disabled);
    entry.set("x", rect.x());
    entry.set("y", rect.y());
    entry.set("width", rect.width());
    entry.set("height", rect.height());
    list.call<void>("push", entry);
    for (int index = 0; index < control->childCount(); ++index)
        listControlsIn(control->child(index), list);
}

} // namespace

void offerListOfControls()
{
    const auto fill = [](JsValue list) {
        for (QWidget* window : QApplication::topLevelWidgets())
            listControlsIn(QAccessible::queryAccessibleInterface(window), list);
    };
    JsValue::global().set("listWindfallControls", callback(qApp, fill));
}

} // namespace windfall::browser
