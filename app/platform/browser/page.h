#pragma once

#include <QByteArray>
#include <QString>

#include <emscripten/val.h>

#include <functional>

class QObject;

// The way to the page's scripts in page/, which do all that needs the browser's own interfaces.

namespace windfall::browser {

using Script = emscripten::val;

// One of the objects that the page or worker hands to the program: see page/start.js.
Script pagePart(const char* name);

QString textOf(const Script& string);
QByteArray bytesOf(const Script& uint8Array);
// A copy, which the script may keep.
Script arrayOf(QByteArrayView bytes);
QList<Script> itemsOf(const Script& array);

// A function of one argument for a script to call. It does nothing once `context` is gone.
Script callback(QObject* context, std::function<void(const Script&)> function);
// The same for one call.
Script callbackOnce(QObject* context, std::function<void(const Script&)> function);

} // namespace windfall::browser
