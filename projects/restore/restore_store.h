#pragma once

#include "projects/restore/known_file.h"
#include "projects/restore/store.h"

#include <QDateTime>

namespace windfall {

// A copy of the user's work at one moment: an ordinary .sb3 or .exercise file.
struct RestorePoint {
    QString work; // The id that its older and newer points share.
    QString name;
    KnownFile userFile; // Where the work was saved or opened from, if anywhere.
    QDateTime time;
    qint64 serial = 0; // Counts the points of all works as they are written, whatever the clock says.
    QString key;
    qint64 size = 0;        // With its picture.
    bool isUnsaved = false; // Whether its work is: see RestoreStore::lostWork().

    QString fileName() const { return key.section(u'/', -1); }
    // It holds a model answer.
    bool isTeachers() const { return key.endsWith(u".exercise"); }
};

struct RestoreLimits {
    qint64 bytes = Store::usualRoom;
    qsizetype points = 300;
    qsizetype pointsOfOneWork = 20;
};

// The restore points that all windows share. A *work* is a project for as long as one window has it open.
// Its RestoreWriter claims it, and nobody else offers or deletes a work that is claimed.
//
//     restore-points/WORK/work.json                  the format's version, the name, and more on each point
//     restore-points/WORK/unsaved                    there while the user's file lacks some changes
//     restore-points/WORK/20260131-093000-000.sb3    a point, by its time in UTC, and beside it its .png
class RestoreStore {
public:
    explicit RestoreStore(Store& store) : RestoreStore(store, {.bytes = store.roomForRestorePoints()}) {}
    RestoreStore(Store& store, RestoreLimits limits) : m_store(&store), m_limits(limits) {}

    // Newest first. What a newer Windfall has kept is left out, and left alone.
    QList<RestorePoint> points() const;
    // The newest point of each work whose window ended without saving or asking. Newest first.
    QList<RestorePoint> lostWork() const;
    // The work no longer counts as lost. Its points stay.
    void markSettled(const QString& work) const;

    Result<UserFile> read(const RestorePoint& point) const;
    // A PNG, or nothing.
    QByteArray picture(const RestorePoint& point) const;

private:
    friend class RestoreWriter;

    static QString keyFor(const QString& work, const QDateTime& time, const QString& ending);
    static qint64 sizeOf(const QList<RestorePoint>& points);

    QList<RestorePoint> pointsOf(const QString& work, const QHash<QString, qint64>& sizes) const;
    // `ofWork` is what the store has of the point's work.
    Result<> add(const RestorePoint& point, const QList<RestorePoint>& ofWork, const QByteArray& bytes,
                 const QByteArray& png) const;
    void remove(const RestorePoint& point) const;
    std::unique_ptr<Store::Claim> claim(const QString& work) const;
    // Deletes the oldest points until the rest are within the limits. The caller has claimed `ownWork`.
    void trim(const QList<RestorePoint>& newestFirst, const QString& ownWork) const;

    Store* m_store;
    RestoreLimits m_limits;
};

} // namespace windfall
