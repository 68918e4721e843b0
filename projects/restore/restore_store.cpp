#include "projects/restore/restore_store.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QUuid>

namespace windfall {
namespace {

constexpr int restoreFormatVersion = 1;
constexpr QLatin1String restoreGroup("restore-points");
constexpr QLatin1String descriptionName("work.json");
constexpr QLatin1String unsavedMarkName("unsaved");
// Without colons, which Windows and USB sticks refuse in a name.
constexpr QStringView pointTimeFormat = u"yyyyMMdd-HHmmss-zzz";

QString groupOfWork(const QString& work)
{
    return restoreGroup + u'/' + work;
}

QString keyInWork(const QString& work, const QString& name)
{
    return groupOfWork(work) + u'/' + name;
}

QString pictureKeyOf(const QString& pointKey)
{
    return pointKey.section(u'.', 0, -2) + ".png";
}

// Invalid for what is no point.
QDateTime timeOfPoint(const QString& name)
{
    if (!name.endsWith(u".sb3") && !name.endsWith(u".exercise"))
        return {};
    // With the zone in the text, an hour that local time skips in spring is still read.
    return QDateTime::fromString(name.section(u'.', 0, -2) + u'Z', pointTimeFormat.toString() + u't');
}

QByteArray descriptionOf(const QList<RestorePoint>& newestFirst)
{
    QJsonObject points;
    for (const RestorePoint& point : newestFirst) {
        points.insert(point.fileName(),
                      QJsonObject{{"serial", point.serial},
                                  {"fileName", point.userFile.name},
                                  {"file", point.userFile.place},
                                  {"fileMd5", QString::fromLatin1(point.userFile.fingerprint)}});
    }
    const QJsonObject description = {
        {"version", restoreFormatVersion}, {"name", newestFirst.first().name}, {"points", points}};
    return QJsonDocument(description).toJson();
}

QList<RestorePoint> newestOfEachWork(const QList<RestorePoint>& newestFirst)
{
    QList<RestorePoint> newest;
    QSet<QString> works;
    for (const RestorePoint& point : newestFirst) {
        if (!works.contains(point.work))
            newest.append(point);
        works.insert(point.work);
    }
    return newest;
}

} // namespace

QString RestoreStore::keyFor(const QString& work, const QDateTime& time, const QString& ending)
{
    return keyInWork(work, time.toUTC().toString(pointTimeFormat) + u'.' + ending);
}

qint64 RestoreStore::sizeOf(const QList<RestorePoint>& points)
{
    qint64 bytes = 0;
    for (const RestorePoint& point : points)
        bytes += point.size;
    return bytes;
}

QList<RestorePoint> RestoreStore::points() const
{
    QHash<QString, QHash<QString, qint64>> sizesByWork;
    for (const Store::Entry& entry : m_store->list(restoreGroup))
        sizesByWork[entry.key.section(u'/', 1, 1)].insert(entry.key, entry.size);
    QList<RestorePoint> all;
    for (auto work = sizesByWork.cbegin(); work != sizesByWork.cend(); ++work) {
        if (!QUuid::fromString(work.key()).isNull())
            all += pointsOf(work.key(), work.value());
    }
    std::ranges::sort(all, std::greater(),
                      [](const RestorePoint& point) { return std::pair(point.serial, point.time); });
    return all;
}

QList<RestorePoint> RestoreStore::pointsOf(const QString& work, const QHash<QString, qint64>& sizes) const
{
    // Points are worth having even if their description is lost.
    const Result<QByteArray> bytes = m_store->read(keyInWork(work, descriptionName));
    const QJsonObject description = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    if (description[u"version"].toInt() > restoreFormatVersion)
        return {};
    QList<RestorePoint> points;
    for (auto entry = sizes.cbegin(); entry != sizes.cend(); ++entry) {
        const QString name = entry.key().section(u'/', 2);
        const QDateTime time = timeOfPoint(name);
        if (!time.isValid())
            continue;
        // Windfall 1.0 says nothing on each point, and names one file for all.
        const QJsonObject more = description[u"points"][name].toObject();
        const QString place = more[u"file"].toString(description[u"file"].toString());
        points.append({.work = work,
                       .name = description[u"name"].toString(),
                       .userFile = {.name = more[u"fileName"].toString(place.section(u'/', -1)),
                                    .place = place,
                                    .fingerprint = more[u"fileMd5"].toString().toLatin1()},
                       .time = time,
                       .serial = more[u"serial"].toInteger(),
                       .key = entry.key(),
                       .size = entry.value() + sizes.value(pictureKeyOf(entry.key())),
                       .isUnsaved = sizes.contains(keyInWork(work, unsavedMarkName))});
    }
    return points;
}

QList<RestorePoint> RestoreStore::lostWork() const
{
    QList<RestorePoint> lost = newestOfEachWork(points());
    lost.removeIf([this](const RestorePoint& point) { return !point.isUnsaved || !claim(point.work); });
    return lost;
}

void RestoreStore::markSettled(const QString& work) const
{
    m_store->remove(keyInWork(work, unsavedMarkName));
}

Result<UserFile> RestoreStore::read(const RestorePoint& point) const
{
    const Result<QByteArray> bytes = m_store->read(point.key);
    if (!bytes)
        return bytes.error();
    return UserFile{.name = point.fileName(), .bytes = *bytes};
}

QByteArray RestoreStore::picture(const RestorePoint& point) const
{
    const Result<QByteArray> png = m_store->read(pictureKeyOf(point.key));
    return png ? *png : QByteArray();
}

// The point comes after all that is said about it, so a crash between two steps leaves none half known.
Result<> RestoreStore::add(const RestorePoint& point, const QList<RestorePoint>& ofWork,
                           const QByteArray& bytes, const QByteArray& png) const
{
    Result<> written =
        m_store->write(keyInWork(point.work, descriptionName), descriptionOf(QList{point} + ofWork));
    if (written && point.isUnsaved && !ofWork.value(0).isUnsaved)
        written = m_store->write(keyInWork(point.work, unsavedMarkName), {});
    if (written)
        written = m_store->write(point.key, bytes);
    if (written)
        static_cast<void>(m_store->write(pictureKeyOf(point.key), png)); // A point opens without it.
    return written;
}

void RestoreStore::remove(const RestorePoint& point) const
{
    m_store->remove(pictureKeyOf(point.key));
    m_store->remove(point.key);
}

std::unique_ptr<Store::Claim> RestoreStore::claim(const QString& work) const
{
    return m_store->claim(groupOfWork(work));
}

void RestoreStore::trim(const QList<RestorePoint>& newestFirst, const QString& ownWork) const
{
    QSet<QString> newestKeys;
    for (const RestorePoint& point : newestOfEachWork(newestFirst))
        newestKeys.insert(point.key);
    const auto isNewest = [&](const RestorePoint& point) { return newestKeys.contains(point.key); };

    // The only copy of lost work is the last to go.
    QList<RestorePoint> inOrderOfGoing(newestFirst.rbegin(), newestFirst.rend());
    std::stable_partition(inOrderOfGoing.begin(), inOrderOfGoing.end(),
                          [&](const RestorePoint& point) { return !isNewest(point) || !point.isUnsaved; });

    qint64 bytes = sizeOf(inOrderOfGoing);
    qsizetype count = inOrderOfGoing.size();
    for (const RestorePoint& point : std::as_const(inOrderOfGoing)) {
        if (bytes <= m_limits.bytes && count <= m_limits.points)
            return;
        const std::unique_ptr<Store::Claim> held = point.work == ownWork ? nullptr : claim(point.work);
        if (point.work == ownWork ? isNewest(point) : !held)
            continue;
        bytes -= point.size;
        --count;
        remove(point);
        if (isNewest(point)) {
            for (const Store::Entry& rest : m_store->list(groupOfWork(point.work)))
                m_store->remove(rest.key);
        }
    }
}

} // namespace windfall
