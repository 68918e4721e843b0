#include "projects/restore/restore_writer.h"

#include "projects/files/disk.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QUuid>

namespace windfall {
namespace {

// The point whose loss leaves the smallest gap for its age, so that recent ones stay close together and
// old ones grow sparse. It is never the newest or the oldest.
qsizetype leastMissed(const QList<RestorePoint>& newestFirst)
{
    const auto gapForAge = [&](qsizetype index) {
        return double(newestFirst[index + 1].time.msecsTo(newestFirst[index - 1].time))
               / double(newestFirst[index].time.msecsTo(newestFirst.first().time));
    };
    qsizetype least = 1;
    for (qsizetype index = 2; index < newestFirst.size() - 1; ++index) {
        if (gapForAge(index) < gapForAge(least))
            least = index;
    }
    return least;
}

} // namespace

RestoreWriter::RestoreWriter(RestoreStore store)
    : m_store(std::move(store)), m_work(QUuid::createUuid().toString(QUuid::WithoutBraces))
{
}

RestoreWriter::~RestoreWriter() = default;

Result<> RestoreWriter::add(const NewRestorePoint& point)
{
    const QString folder = m_store.folderOf(m_work);
    if (!QDir().mkpath(folder))
        return writeFailure(folder, errno);
    if (!m_lock)
        m_lock = m_store.lock(m_work);
    if (const Result<> described = describe(point); !described)
        return described.error();

    // Points stay in order even if the computer's clock is put back.
    m_lastTime = m_lastTime.isValid() ? std::max(point.time, m_lastTime.addMSecs(1)) : point.time;
    const RestorePoint written{.file = folder + u'/' + RestoreStore::fileNameFor(m_lastTime, point.ending)};
    if (const Result<> kept = writeFile(written.file, point.bytes); !kept)
        return kept.error();
    static_cast<void>(writeFile(written.pictureFile(), point.png)); // A point opens without it.
    thinOut();
    m_store.trim(m_work);
    return {};
}

Result<> RestoreWriter::describe(const NewRestorePoint& point) const
{
    const QJsonObject description = {
        {"version", RestoreStore::formatVersion}, {"name", point.name}, {"file", point.userFile}};
    Result<> written = writeFile(m_store.descriptionOf(m_work), QJsonDocument(description).toJson());
    if (written && point.isUnsaved && !m_store.isUnsaved(m_work))
        written = writeFile(m_store.unsavedMarkOf(m_work), {});
    return written;
}

// One large project must leave room for others, and for other windows.
void RestoreWriter::thinOut() const
{
    const RestoreLimits& limits = m_store.m_limits;
    QList<RestorePoint> points = m_store.pointsOf(m_work);
    while (points.size() > 2
           && (points.size() > limits.pointsOfOneWork || RestoreStore::bytesOf(points) > limits.bytes / 4))
        RestoreStore::remove(points.takeAt(leastMissed(points)));
}

} // namespace windfall
