#pragma once

#include <QDirIterator>

namespace windfall {

// Without the locks, the copy is what a power cut would leave.
inline void copyWithoutLocks(const QString& from, const QString& to)
{
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo copy(to + files.next().sliced(from.size()));
        if (copy.suffix() != u"lock" && QDir().mkpath(copy.path()))
            QFile::copy(files.filePath(), copy.filePath());
    }
}

} // namespace windfall
