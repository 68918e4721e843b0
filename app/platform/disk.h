#pragma once

#include "blocks/result.h"

#include <QByteArrayView>

#include <memory>

class QFileDevice;

// Writing files, with errors that name the file and say what to do.

namespace windfall {

// Writes a file in pieces. The old file is whole until commit(), and stays so if that fails or never comes.
// A device or a pipe cannot be replaced, so it gets each piece at once.
class FileSaver {
public:
    explicit FileSaver(QString path);
    ~FileSaver();

    Result<> open();
    Result<> write(QByteArrayView bytes);
    Result<> commit();

private:
    Result<> writePending();
    Result<> rewriteInPlace();

    enum class Way { Replace, RewriteInPlace, Stream };

    QString m_path;
    Way m_way = Way::Replace;
    std::unique_ptr<QFileDevice> m_file;
    QByteArray m_pending;
};

// The same for a file in one piece.
Result<> saveFile(const QString& path, QByteArrayView bytes);

// Makes a folder and those above it, unless they are there.
Result<> makeFolder(const QString& path);

// Whether two paths lead to one file, by whatever links. False if either leads nowhere.
bool isSameFile(const QString& path, const QString& other);

} // namespace windfall
