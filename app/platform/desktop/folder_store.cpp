#include "app/platform/desktop/folder_store.h"

#include "app/platform/disk.h"
#include "projects/files/disk.h"

#include <QDirIterator>
#include <QLockFile>
#include <QSettings>

namespace windfall {
namespace {

constexpr QLatin1String lockEnding(".lock");

// QLockFile takes over a lock that is old or whose process is gone, but never one that a living process holds
// open. It must not wait long for age, since Windows soon gives a dead process's number to a new one.
struct FileClaim final : Store::Claim {
    explicit FileClaim(const QString& path) : lock(path) { lock.setStaleLockTime(std::chrono::seconds(1)); }

    QLockFile lock;
};

QString settingIn(const QString& key)
{
    return key.sliced(Store::settings.size());
}

// QSettings takes a value with commas for a list.
QByteArray bytesOfSetting(const QVariant& value)
{
    return value.typeId() == QMetaType::QStringList ? value.toStringList().join(u'\n').toUtf8()
                                                    : value.toByteArray();
}

// Text stays readable in the file.
QVariant settingOfBytes(const QByteArray& bytes)
{
    return bytes.isValidUtf8() ? QVariant(QString::fromUtf8(bytes.data(), bytes.size())) : QVariant(bytes);
}

} // namespace

FolderStore::FolderStore(QString folder, QString settingsFile)
    : m_folder(std::move(folder)), m_settingsFile(std::move(settingsFile))
{
}

QList<Store::Entry> FolderStore::list(const QString& group) const
{
    QList<Entry> entries;
    const QString path = pathOf(group);
    for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString file = files.next(); !file.endsWith(lockEnding))
            entries.append({group + file.sliced(path.size()), files.fileInfo().size()});
    }
    return entries;
}

Result<QByteArray> FolderStore::read(const QString& key) const
{
    if (key.startsWith(settings))
        return bytesOfSetting(QSettings(m_settingsFile, QSettings::IniFormat).value(settingIn(key)));
    return QFile::exists(pathOf(key)) ? readFile(pathOf(key)) : QByteArray();
}

Result<> FolderStore::write(const QString& key, const QByteArray& bytes)
{
    if (key.startsWith(settings)) {
        QSettings(m_settingsFile, QSettings::IniFormat).setValue(settingIn(key), settingOfBytes(bytes));
        return {};
    }
    if (Result<> made = makeFolder(QFileInfo(pathOf(key)).path()); !made)
        return made;
    return saveFile(pathOf(key), bytes);
}

void FolderStore::remove(const QString& key)
{
    if (key.startsWith(settings))
        QSettings(m_settingsFile, QSettings::IniFormat).remove(settingIn(key));
    else if (QFile::remove(pathOf(key)))
        QDir().rmdir(QFileInfo(pathOf(key)).path()); // It goes only if it is empty.
}

// Where no lock file can be made, nobody holds one. Writing then fails too, and says why.
std::unique_ptr<Store::Claim> FolderStore::claim(const QString& name)
{
    QDir().mkpath(QFileInfo(pathOf(name)).path());
    auto claim = std::make_unique<FileClaim>(pathOf(name) + lockEnding);
    if (!claim->lock.tryLock() && claim->lock.error() == QLockFile::LockFailedError)
        return nullptr;
    return claim;
}

} // namespace windfall
