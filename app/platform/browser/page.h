#pragma once

#include <QByteArray>
#include <QString>

#include <emscripten/val.h>

#include <functional>

class QObject;

// The way to the page's scripts in page/, which do all that needs the browser's own interfaces.

namespace windfall {
using JsValue = emscripten::val;
} // namespace windfall

namespace windfall::browser {

// One of the objects that the page or worker hands to the program: see page/start.js.
JsValue pagePart(const char* name);

QString textOf(const JsValue& string);
QByteArray bytesOf(const JsValue& uint8Array);
// A copy, which the script may keep.
JsValue arrayOf(QByteArrayView bytes);
QList<JsValue> itemsOf(const JsValue& array);

// A function of one argument for a script to call. It does nothing once `context` is gone.
JsValue callback(QObject* context, std::function<void(const JsValue&)> function);
// The same for one call.
JsValue callbackOnce(QObject* context, std::function<void(const JsValue&)> function);

} // namespace windfall::browser
