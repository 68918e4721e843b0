#include "projects/files/disk.h"

#include "projects/files/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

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

} // namespace

Result<QByteArray> readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return aboutPath(DiskText::tr("There is no file called \"%1\"."), path);
    if (info.isDir())
        return aboutPath(DiskText::tr("\"%1\" is a folder, not a file."), path);
    QFile file(path);
    if (!info.isReadable())
        return aboutPath(DiskText::tr("You are not allowed to read \"%1\"."), path);
    if (!file.open(QIODevice::ReadOnly)) {
        return aboutPath(DiskText::tr("\"%1\" is locked. If another program has it open, close it there. "
                                      "If not, you may not be allowed to read it."),
                         path);
    }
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

} // namespace windfall
