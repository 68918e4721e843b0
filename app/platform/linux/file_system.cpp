#include "app/platform/desktop/file_system.h"

#include "app/platform/disk.h"

#include <QFileInfo>

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace windfall {

int flushFile(QFileDevice& file)
{
    // EINVAL: this kind of file system has nothing to flush.
    return fsync(file.handle()) == 0 || errno == EINVAL ? 0 : errno;
}

void flushFolder(const QString& path)
{
    const int folder = open(QFile::encodeName(QFileInfo(path).canonicalPath()), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool adoptOwner(QFileDevice& file, const QString& path)
{
    struct stat old {};
    struct stat fresh {};
    if (stat(QFile::encodeName(path), &old) != 0 || fstat(file.handle(), &fresh) != 0)
        return true;
    return (old.st_uid == fresh.st_uid && old.st_gid == fresh.st_gid)
           || fchown(file.handle(), old.st_uid, old.st_gid) == 0;
}

bool isSameFile(const QString& path, const QString& other)
{
    struct stat first {};
    struct stat second {};
    return stat(QFile::encodeName(path), &first) == 0 && stat(QFile::encodeName(other), &second) == 0
           && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

} // namespace windfall
