#pragma once

#include "projects/files/user_file.h"

#include <QCryptographicHash>

namespace windfall {

// A user's file as it was when some work was read from it or saved to it. If it has other bytes now, saving
// that work over it would lose them. Dates cannot tell this: clocks differ, and USB sticks round them.
struct KnownFile {
    QString name;
    QString place;
    QByteArray fingerprint; // Empty if the bytes are not known.

    static KnownFile of(const UserFile& file)
    {
        return {file.name, file.place, QCryptographicHash::hash(file.bytes, QCryptographicHash::Md5).toHex()};
    }

    bool operator==(const KnownFile&) const = default;
};

} // namespace windfall
