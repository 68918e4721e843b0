#pragma once

#include "blocks/result.h"

#include <QByteArray>
#include <QHash>

// A project of Scratch 1.4 is opened as Scratch 3 opens it: by way of the .sb2 that it would be.

namespace windfall::sb {

struct Scratch2Parts {
    QByteArray description;           // project.json
    QHash<QString, QByteArray> files; // By their names in it.
};

// Whether the bytes begin as an .sb does.
bool looksLikeProject(QByteArrayView bytes);

Result<Scratch2Parts> convertToScratch2(QByteArrayView file);

} // namespace windfall::sb
