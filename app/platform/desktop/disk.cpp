#include "app/platform/disk.h"

#include "app/platform/desktop/file_system.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace windfall {
namespace {

struct SavingText {
    Q_DECLARE_TR_FUNCTIONS(Saving)
};

// Unbuffered, because QSaveFile::commit() overlooks a failure to flush.
constexpr QIODevice::OpenMode writing = QIODevice::WriteOnly | QIODevice::Unbuffered;

bool meansDiskIsFull(int errorNumber)
{
#ifdef EDQUOT
    if (errorNumber == EDQUOT)
        return true;
#endif
    return errorNumber == ENOSPC || errorNumber == EFBIG;
}

QString sentenceFor(const QString& path, int errorNumber)
{
    if (meansDiskIsFull(errorNumber))
        return SavingText::tr("\"%1\" was not saved: the disk is full. Make room, or save somewhere else.");
    if (errorNumber == EACCES || errorNumber == EPERM || errorNumber == EROFS)
        return SavingText::tr("\"%1\" was not saved: that place is read-only. Save somewhere else.");
    if (QFileInfo(path).isDir())
        return SavingText::tr("\"%1\" was not saved: a folder has that name. Pick another name.");
    if (errorNumber == ENAMETOOLONG)
        return SavingText::tr("\"%1\" was not saved: the name is too long. Pick a shorter one.");
    if (!QFileInfo(path).dir().exists()) {
        return SavingText::tr("\"%1\" was not saved: its folder is not there. If it was on a USB "
                              "stick, plug that in again, or save somewhere else.");
    }
    return SavingText::tr("\"%1\" was not saved: the disk would not take it. Save somewhere else.");
}

Error notSaved(const QString& path, int errorNumber)
{
    return {sentenceFor(path, errorNumber).arg(QDir::toNativeSeparators(path))};
}

// Gives 0, or the `errno` of the failure.
int writeThrough(QFile& file, qint64 position, QByteArrayView bytes)
{
    if (!file.seek(position) || file.write(bytes.data(), bytes.size()) != bytes.size())
        return errno != 0 ? errno : EIO;
    return flushFile(file);
}

} // namespace

FileSaver::FileSaver(QString path) : m_path(std::move(path)) {}

FileSaver::~FileSaver() = default;

Result<> FileSaver::open()
{
    const QFileInfo old(m_path);
    if (old.isDir())
        return notSaved(m_path, EISDIR);
    if (old.exists() && !old.isWritable())
        return notSaved(m_path, EACCES);

    if (old.exists() && !old.isFile()) {
        m_way = Way::Stream;
        m_file = std::make_unique<QFile>(m_path);
    } else {
        m_file = std::make_unique<QSaveFile>(m_path);
    }
    errno = 0;
    const bool isOpen = m_file->open(writing);
    const int failure = errno;
    // A new file would take a shared one from its author, and some folders allow no new file at all.
    if (old.isFile() && (isOpen ? !adoptOwner(*m_file, m_path) : failure == EACCES)) {
        m_way = Way::RewriteInPlace;
        m_file.reset();
        return {};
    }
    return isOpen ? Result<>() : notSaved(m_path, failure);
}

Result<> FileSaver::write(QByteArrayView bytes)
{
    constexpr qsizetype mostPending = 64 * 1024;
    m_pending.append(bytes);
    const bool canWait =
        m_way == Way::RewriteInPlace || (m_way == Way::Replace && m_pending.size() < mostPending);
    return canWait ? Result<>() : writePending();
}

Result<> FileSaver::writePending()
{
    const QByteArray bytes = std::exchange(m_pending, {});
    errno = 0;
    return m_file->write(bytes) == bytes.size() ? Result<>() : notSaved(m_path, errno);
}

Result<> FileSaver::commit()
{
    if (m_way == Way::RewriteInPlace)
        return rewriteInPlace();
    if (Result<> written = writePending(); !written || m_way == Way::Stream)
        return written;
    // QSaveFile flushes too, but goes on to replace the old file when that fails.
    if (const int failure = flushFile(*m_file))
        return notSaved(m_path, failure);
    if (!static_cast<QSaveFile&>(*m_file).commit())
        return notSaved(m_path, errno);
    flushFolder(m_path);
    return {};
}

// What goes past the old end is written first, so that a full disk shows before any old byte is touched.
Result<> FileSaver::rewriteInPlace()
{
    QFile file(m_path);
    errno = 0;
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return notSaved(m_path, errno);
    const QByteArray old = file.readAll();
    const QByteArrayView bytes = m_pending;
    const qsizetype overlap = std::min(old.size(), bytes.size());
    int failure = writeThrough(file, overlap, bytes.sliced(overlap));
    if (failure == 0) {
        failure = writeThrough(file, 0, bytes.first(overlap));
        if (failure != 0)
            writeThrough(file, 0, old);
    }
    if (!file.resize(failure == 0 ? bytes.size() : old.size()) && failure == 0)
        failure = EIO;
    return failure == 0 ? Result<>() : notSaved(m_path, failure);
}

Result<> saveFile(const QString& path, QByteArrayView bytes)
{
    FileSaver saver(path);
    if (Result<> opened = saver.open(); !opened)
        return opened;
    if (Result<> written = saver.write(bytes); !written)
        return written;
    return saver.commit();
}

Result<> makeFolder(const QString& path)
{
    errno = 0;
    return QDir().mkpath(path) ? Result<>() : notSaved(path, errno);
}

} // namespace windfall
