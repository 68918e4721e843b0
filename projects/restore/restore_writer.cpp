#include "projects/restore/restore_writer.h"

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
    : m_store(store), m_work(QUuid::createUuid().toString(QUuid::WithoutBraces))
{
}

Result<> RestoreWriter::add(const NewRestorePoint& point)
{
    if (!m_claim)
        m_claim = m_store.claim(m_work);
    // No two points of a work get one name, even if the computer's clock is put back.
    m_lastTime = m_lastTime.isValid() ? std::max(point.time, m_lastTime.addMSecs(1)) : point.time;
    QList<RestorePoint> all = m_store.points();
    const RestorePoint added{.work = m_work,
                             .name = point.name,
                             .userFile = point.userFile,
                             .time = m_lastTime,
                             .serial = all.value(0).serial + 1,
                             .key = RestoreStore::keyFor(m_work, m_lastTime, point.ending),
                             .size = point.bytes.size() + point.png.size(),
                             .isUnsaved = point.isUnsaved};
    if (const Result<> written = m_store.add(added, ownAmong(all), point.bytes, point.png); !written)
        return written.error();
    all.prepend(added);
    thinOut(all);
    m_store.trim(all, m_work);
    return {};
}

QList<RestorePoint> RestoreWriter::ownAmong(QList<RestorePoint> points) const
{
    points.removeIf([this](const RestorePoint& point) { return point.work != m_work; });
    return points;
}

// One large project must leave room for others, and for other windows.
void RestoreWriter::thinOut(QList<RestorePoint>& all) const
{
    const RestoreLimits& limits = m_store.m_limits;
    QList<RestorePoint> own = ownAmong(all);
    while (own.size() > 2
           && (own.size() > limits.pointsOfOneWork || RestoreStore::sizeOf(own) > limits.bytes / 4)) {
        const RestorePoint going = own.takeAt(leastMissed(own));
        m_store.remove(going);
        all.removeIf([&](const RestorePoint& point) { return point.key == going.key; });
    }
}

} // namespace windfall
