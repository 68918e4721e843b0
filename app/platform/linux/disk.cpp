#include "app/platform/desktop/saving.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace windfall {
namespace {

Error notSavedFor(const QString& path, int errorNumber)
{
    switch (errorNumber) {
    case EDQUOT:
    case ENOSPC:
    case EFBIG:
        return notSaved(path, SaveFailure::DiskFull);
    case EACCES:
    case EPERM:
    case EROFS:
        return notSaved(path, SaveFailure::ReadOnly);
    case ENAMETOOLONG:
        return notSaved(path, SaveFailure::NameTooLong);
    default:
        return notSaved(path, SaveFailure::Other);
    }
}

// Waits until the file's bytes are on the disk. A network share may say only now that it is full.
// Gives 0, or the `errno` of the failure.
int flushFile(QFileDevice& file)
{
    // EINVAL: this kind of file system has nothing to flush.
    return fsync(file.handle()) == 0 || errno == EINVAL ? 0 : errno;
}

// Waits until the name of the file at `path` is on the disk too.
void flushFolder(const QString& path)
{
    const int folder = open(QFile::encodeName(QFileInfo(path).canonicalPath()), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

// Gives a new file the owner and group of the one at `path`. False if this user may not.
bool adoptOwner(QFileDevice& file, const QString& path)
{
    struct stat old {};
    struct stat fresh {};
    if (stat(QFile::encodeName(path), &old) != 0 || fstat(file.handle(), &fresh) != 0)
        return true;
    return (old.st_uid == fresh.st_uid && old.st_gid == fresh.st_gid)
           || fchown(file.handle(), old.st_uid, old.st_gid) == 0;
}

// Unbuffered, because QSaveFile::commit() overlooks a failure to flush.
bool openForWriting(QFileDevice& file)
{
    errno = 0;
    return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
}

Result<> writeAll(QFileDevice& file, QByteArrayView bytes)
{
    errno = 0;
    return file.write(bytes.data(), bytes.size()) == bytes.size() ? Result<>()
                                                                  : notSavedFor(file.fileName(), errno);
}

struct DeviceSaver final : FileSaver {
    Result<> write(QByteArrayView bytes) override { return writeAll(device, bytes); }
    Result<> commit() override { return {}; }

    QFile device;
};

struct ReplacingSaver final : FileSaver {
    Result<> write(QByteArrayView bytes) override
    {
        constexpr qsizetype mostPending = 64 * 1024;
        pending.append(bytes);
        return pending.size() < mostPending ? Result<>() : writeAll(file, std::exchange(pending, {}));
    }

    Result<> commit() override
    {
        if (Result<> written = writeAll(file, pending); !written)
            return written;
        // QSaveFile flushes too, but goes on to replace the old file when that fails.
        if (const int failure = flushFile(file))
            return notSavedFor(file.fileName(), failure);
        if (!file.commit())
            return notSavedFor(file.fileName(), errno);
        flushFolder(file.fileName());
        return {};
    }

    QSaveFile file;
    QByteArray pending;
};

class InPlaceSaver final : public FileSaver {
public:
    explicit InPlaceSaver(const QString& path) : m_file(path) {}

    Result<> write(QByteArrayView bytes) override
    {
        m_bytes.append(bytes);
        return {};
    }

    // What goes past the old end is written first, so that a full disk shows before any old byte is touched.
    Result<> commit() override
    {
        errno = 0;
        if (!m_file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
            return notSavedFor(m_file.fileName(), errno);
        const QByteArray old = m_file.readAll();
        const QByteArrayView bytes = m_bytes;
        const qsizetype overlap = std::min(old.size(), bytes.size());
        int failure = writeThrough(overlap, bytes.sliced(overlap));
        if (failure == 0) {
            failure = writeThrough(0, bytes.first(overlap));
            if (failure != 0)
                writeThrough(0, old);
        }
        if (!m_file.resize(failure == 0 ? bytes.size() : old.size()) && failure == 0)
            failure = EIO;
        return failure == 0 ? Result<>() : notSavedFor(m_file.fileName(), failure);
    }

private:
    // Gives 0, or the `errno` of the failure.
    int writeThrough(qint64 position, QByteArrayView bytes)
    {
        if (!m_file.seek(position) || m_file.write(bytes.data(), bytes.size()) != bytes.size())
            return errno != 0 ? errno : EIO;
        return flushFile(m_file);
    }

    QFile m_file;
    QByteArray m_bytes;
};

} // namespace

Result<std::unique_ptr<FileSaver>> beginSaving(const QString& path)
{
    using Saver = std::unique_ptr<FileSaver>;
    const QFileInfo old(path);
    if (old.isDir())
        return notSaved(path, SaveFailure::Other);
    if (old.exists() && !old.isWritable())
        return notSaved(path, SaveFailure::ReadOnly);
    if (old.exists() && !old.isFile()) {
        auto saver = std::make_unique<DeviceSaver>();
        saver->device.setFileName(path);
        if (!openForWriting(saver->device))
            return notSavedFor(path, errno);
        return Saver(std::move(saver));
    }

    auto saver = std::make_unique<ReplacingSaver>();
    saver->file.setFileName(path);
    const bool isOpen = openForWriting(saver->file);
    const int failure = errno;
    // A new file would take a shared one from its author, and some folders allow no new file at all.
    if (old.isFile() && (isOpen ? !adoptOwner(saver->file, path) : failure == EACCES))
        return Saver(std::make_unique<InPlaceSaver>(path));
    if (!isOpen)
        return notSavedFor(path, failure);
    return Saver(std::move(saver));
}

Result<> makeFolder(const QString& path)
{
    errno = 0;
    return QDir().mkpath(path) ? Result<>() : notSavedFor(path, errno);
}

bool isSameFile(const QString& path, const QString& other)
{
    struct stat first {};
    struct stat second {};
    return stat(QFile::encodeName(path), &first) == 0 && stat(QFile::encodeName(other), &second) == 0
           && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

} // namespace windfall
