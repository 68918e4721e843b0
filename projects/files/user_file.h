#pragma once

#include <QByteArray>
#include <QString>

namespace windfall {

// A file that the user has handed over or saved. Not every system has paths, so it travels as its bytes.
struct UserFile {
    QString name; // With its ending, and without its folder.
    QByteArray bytes;
    QString place;        // Where it can be read and written again. Empty where the system has no such thing.
    qint64 changedAt = 0; // In seconds since 1970. Zero if that is not known.
};

} // namespace windfall
