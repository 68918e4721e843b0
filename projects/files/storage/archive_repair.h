#pragma once

#include <QByteArray>

namespace windfall {

// A zip file lists its entries at its end, which is just what a broken download or a USB stick pulled
// too soon loses. This makes a new list from the headers in front of the entries that are whole.
// Empty if there are none.
QByteArray withRebuiltDirectory(const QByteArray& zipBytes);

} // namespace windfall
