#pragma once

#include "app/platform/browser/page.h"

#include <memory>

class QMimeData;

// The input that we take from the browser ourselves, since Qt's own handling of it falls short.

namespace windfall::browser {

// Qt shows a drop's files to a widget only after the widget has had to accept them.
void takeDrops();
// Qt's paste key does not reach a widget that takes no text, except in Chromium.
void takeClipboardKeys();
// Qt would open the on-screen keyboard for every widget that has the focus.
void keepKeyboardForText();

// The page sees only pictures. `listWindfallControls(array)` adds to the array each control, block and text
// that is shown, with its name and place, for a script that wants to point at one.
void offerListOfControls();

// Holds an array of the page's files, for fileNamesIn() and filesIn().
std::unique_ptr<QMimeData> mimeDataOfFiles(const JsValue& files);

} // namespace windfall::browser
