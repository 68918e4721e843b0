#pragma once

#include <QString>

// Files travel between systems, so the names that Windfall makes suit them all.

namespace windfall {

// Such as "CON" or "aux.sb3", which mean devices to Windows.
bool isReservedFileName(const QString& name);

// A user's text as the name of a file, without an ending.
QString safeFileName(const QString& text);

} // namespace windfall
