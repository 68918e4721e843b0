#include "projects/restore/restore_store.h"

#include "projects/files/disk.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QUuid>

namespace windfall {
namespace {

// Without colons, which Windows and USB sticks refuse in a name.
constexpr QStringView pointTimeFormat = u"yyyyMMdd-HHmmss-zzz";

QDateTime timeOfPoint(const QFileInfo& file)
{
    // With the zone in the text, an hour that local time skips in spring is still read.
    return QDateTime::fromString(file.completeBaseName() + u'Z', pointTimeFormat.toString() + u't');
}

void sortNewestFirst(QList<RestorePoint>& points)
{
    std::ranges::sort(points, std::greater(), &RestorePoint::time);
}

} // namespace

QString RestorePoint::pictureFile() const
{
    return file.first(file.lastIndexOf(u'.')) + ".png";
}

bool RestorePoint::isNewerThanUserFile() const
{
    const QFileInfo saved(userFile);
    return saved.isFile() && saved.lastModified() <= time;
}

RestoreStore::RestoreStore(QString folder, RestoreLimits limits)
    : m_folder(std::move(folder)), m_limits(limits)
{
}

QString RestoreStore::fileNameFor(const QDateTime& time, const QString& ending)
{
    return time.toUTC().toString(pointTimeFormat) + u'.' + ending;
}

qint64 RestoreStore::bytesOf(const QList<RestorePoint>& points)
{
    qint64 bytes = 0;
    for (const RestorePoint& point : points)
        bytes += QFileInfo(point.file).size() + QFileInfo(point.pictureFile()).size();
    return bytes;
}

void RestoreStore::remove(const RestorePoint& point)
{
    QFile::remove(point.pictureFile());
    QFile::remove(point.file);
}

QStringList RestoreStore::works() const
{
    QStringList names = QDir(m_folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    names.removeIf([](const QString& name) { return QUuid::fromString(name).isNull(); });
    return names;
}

QList<RestorePoint> RestoreStore::pointsOf(const QString& work) const
{
    // Points are worth having even if their description is lost.
    const Result<QByteArray> bytes = readFile(descriptionOf(work));
    const QJsonObject description = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    if (description[u"version"].toInt() > formatVersion)
        return {};
    QList<RestorePoint> points;
    for (const QFileInfo& file : QDir(folderOf(work)).entryInfoList({"*.sb3", "*.exercise"}, QDir::Files)) {
        if (const QDateTime time = timeOfPoint(file); time.isValid()) {
            points.append({.work = work,
                           .name = description[u"name"].toString(),
                           .userFile = description[u"file"].toString(),
                           .time = time,
                           .file = file.filePath()});
        }
    }
    sortNewestFirst(points);
    return points;
}

QList<RestorePoint> RestoreStore::points() const
{
    QList<RestorePoint> all;
    for (const QString& work : works())
        all += pointsOf(work);
    sortNewestFirst(all);
    return all;
}

bool RestoreStore::isUnsaved(const QString& work) const
{
    return QFile::exists(unsavedMarkOf(work));
}

QList<RestorePoint> RestoreStore::lostWork() const
{
    QList<RestorePoint> lost;
    for (const QString& work : works()) {
        if (isUnsaved(work) && lock(work))
            lost += pointsOf(work).mid(0, 1);
    }
    sortNewestFirst(lost);
    return lost;
}

void RestoreStore::markSettled(const QString& work) const
{
    QFile::remove(unsavedMarkOf(work));
}

// QLockFile takes over a lock whose process is gone, and never one that a living process holds open.
std::unique_ptr<QLockFile> RestoreStore::lock(const QString& work) const
{
    auto file = std::make_unique<QLockFile>(folderOf(work) + ".lock");
    return file->tryLock() ? std::move(file) : nullptr;
}

void RestoreStore::trim(const QString& ownWork) const
{
    QList<RestorePoint> oldestFirst = points();
    std::ranges::reverse(oldestFirst);
    QHash<QString, QString> newestFiles;
    for (const RestorePoint& point : std::as_const(oldestFirst))
        newestFiles.insert(point.work, point.file);
    const auto isNewest = [&](const RestorePoint& point) { return newestFiles[point.work] == point.file; };

    // The only copy of lost work is the last to go.
    QList<RestorePoint> inOrderOfGoing;
    QList<RestorePoint> lost;
    for (const RestorePoint& point : std::as_const(oldestFirst))
        (isNewest(point) && isUnsaved(point.work) ? lost : inOrderOfGoing).append(point);
    inOrderOfGoing += lost;

    qint64 bytes = bytesOf(inOrderOfGoing);
    qsizetype count = inOrderOfGoing.size();
    for (const RestorePoint& point : std::as_const(inOrderOfGoing)) {
        if (bytes <= m_limits.bytes && count <= m_limits.points)
            return;
        const std::unique_ptr<QLockFile> held = point.work == ownWork ? nullptr : lock(point.work);
        if (point.work == ownWork ? isNewest(point) : !held)
            continue;
        bytes -= bytesOf({point});
        --count;
        remove(point);
        if (isNewest(point))
            QDir(folderOf(point.work)).removeRecursively();
    }
}

} // namespace windfall
