#pragma once

#include <QString>

class QFileDevice;

// What saving needs of a system's files, and Qt does not offer.

namespace windfall {

// Waits until the file's bytes are on the disk. A network share may say only now that it is full.
// Gives 0, or the `errno` of the failure.
int flushFile(QFileDevice& file);

// Waits until the name of the file at `path` is on the disk too.
void flushFolder(const QString& path);

// Gives a new file the owner and group of the one at `path`. False if this user may not.
bool adoptOwner(QFileDevice& file, const QString& path);

} // namespace windfall
