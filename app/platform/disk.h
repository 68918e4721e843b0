#pragma once

#include "blocks/result.h"

#include <QByteArrayView>

#include <memory>

// Writing files, with errors that name the file and say what to do.

namespace windfall {

// Writes a file in pieces. The old file is whole until commit(), and stays so if that fails or never comes.
// A device or a pipe cannot be replaced, so it gets each piece at once.
class FileSaver {
public:
    virtual ~FileSaver() = default;

    virtual Result<> write(QByteArrayView bytes) = 0;
    virtual Result<> commit() = 0;
};

Result<std::unique_ptr<FileSaver>> beginSaving(const QString& path);

// The same for a file in one piece.
Result<> saveFile(const QString& path, QByteArrayView bytes);

// Makes a folder and those above it, unless they are there.
Result<> makeFolder(const QString& path);

// Whether two paths lead to one file, by whatever links. False if either leads nowhere.
bool isSameFile(const QString& path, const QString& other);

} // namespace windfall
