#pragma once

#include <functional>
#include <memory>

class QMimeData;
class QObject;

namespace windfall {

// For anything but plain text, which QClipboard can set everywhere.
void putOnClipboard(std::unique_ptr<QMimeData> data);

// Calls back with what the system's clipboard holds, which may be nothing, if `context` is still there.
// A browser may ask the user first. After the paste key, or a copy made here, the call comes at once.
void readClipboard(QObject* context, const std::function<void(const QMimeData&)>& onRead);

} // namespace windfall
