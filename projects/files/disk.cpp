#include "projects/files/disk.h"

#include "projects/files/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace windfall {
namespace {

struct DiskText {
    Q_DECLARE_TR_FUNCTIONS(Disk)
};

Error aboutPath(const QString& sentence, const QString& path)
{
    return {sentence.arg(QDir::toNativeSeparators(path))};
}

Error fileTooLarge(const QString& path)
{
    return {DiskText::tr("\"%1\" is too big to open. The most is %2 MB.")
                .arg(QDir::toNativeSeparators(path), QString::number(limits::fileBytes / limits::megabyte))};
}

bool meansDiskIsFull(int errorNumber)
{
#ifdef EDQUOT
    if (errorNumber == EDQUOT)
        return true;
#endif
    return errorNumber == ENOSPC || errorNumber == EFBIG;
}

// A device or a pipe cannot be replaced by another file, only written to.
Result<> writeInPlace(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
        return writeFailure(path, errno);
    return {};
}

// QSaveFile waits until the bytes are on the disk, but not their new name, which a power cut could undo.
void flushFolderOf([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    if (const int folder = open(QFile::encodeName(QFileInfo(path).canonicalPath()), O_RDONLY | O_CLOEXEC);
        folder >= 0) {
        fsync(folder);
        close(folder);
    }
#endif
}

} // namespace

Result<QByteArray> readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return aboutPath(DiskText::tr("There is no file called \"%1\"."), path);
    if (info.isDir())
        return aboutPath(DiskText::tr("\"%1\" is a folder, not a file."), path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return aboutPath(DiskText::tr("You are not allowed to read \"%1\"."), path);
    if (file.size() > limits::fileBytes)
        return fileTooLarge(path);

    // A pipe has no size, so count what really comes.
    QByteArray bytes = file.read(file.size());
    for (QByteArray more; !(more = file.read(limits::megabyte)).isEmpty(); bytes += more) {
        if (bytes.size() + more.size() > limits::fileBytes)
            return fileTooLarge(path);
    }
    if (file.error() != QFile::NoError)
        return aboutPath(DiskText::tr("\"%1\" could not be read. Check that its disk is plugged in."), path);
    return bytes;
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    const QFileInfo info(path);
    if (info.isDir())
        return writeFailure(path, EISDIR);
    if (info.exists() && !info.isWritable())
        return writeFailure(path, EACCES);
    if (info.exists() && !info.isFile())
        return writeInPlace(path, bytes);

    // Unbuffered, because QSaveFile::commit() overlooks a failure to flush.
    QSaveFile file(path);
    errno = 0;
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size()
        || !file.commit())
        return writeFailure(path, errno);
    flushFolderOf(path);
    return {};
}

Error writeFailure(const QString& path, int errorNumber)
{
    if (meansDiskIsFull(errorNumber)) {
        return aboutPath(
            DiskText::tr("\"%1\" was not saved: the disk is full. Make room, or save somewhere else."), path);
    }
    if (errorNumber == EACCES || errorNumber == EPERM || errorNumber == EROFS)
        return aboutPath(DiskText::tr("\"%1\" was not saved: that place is read-only. Save somewhere else."),
                         path);
    if (QFileInfo(path).isDir())
        return aboutPath(DiskText::tr("\"%1\" was not saved: a folder has that name. Pick another name."),
                         path);
    if (errorNumber == ENAMETOOLONG)
        return aboutPath(DiskText::tr("\"%1\" was not saved: the name is too long. Pick a shorter one."),
                         path);
    if (!QFileInfo(path).dir().exists()) {
        return aboutPath(DiskText::tr("\"%1\" was not saved: its folder is not there. If it was on a USB "
                                      "stick, plug that in again, or save somewhere else."),
                         path);
    }
    return aboutPath(DiskText::tr("\"%1\" was not saved: the disk would not take it. Save somewhere else."),
                     path);
}

} // namespace windfall
