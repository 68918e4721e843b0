#pragma once

#include <QDateTime>
#include <QList>

#include <memory>

class QLockFile;

namespace windfall {

// A copy of the user's work at one moment: an ordinary .sb3 or .exercise file.
struct RestorePoint {
    QString work; // The id that its older and newer points share.
    QString name;
    QString userFile; // Where the work was saved or opened from, if anywhere.
    QDateTime time;
    QString file;

    QString pictureFile() const;
    // Whether the user's file holds nothing newer, so that this may be saved over it.
    bool isNewerThanUserFile() const;
};

struct RestoreLimits {
    qint64 bytes = qint64(500) << 20;
    qsizetype points = 300;
    qsizetype pointsOfOneWork = 20;
};

// The folder of restore points that all windows share. A *work* is a project for as long as one window has
// it open. Its RestoreWriter holds its lock, and nobody else offers or deletes a work that is locked.
//
//     WORK.lock
//     WORK/work.json                  the format's version, the name and the user's file
//     WORK/unsaved                    there while the user's file lacks some changes
//     WORK/20260131-093000-000.sb3    a point, by its time in UTC, and beside it its .png
class RestoreStore {
public:
    static constexpr int formatVersion = 1;

    explicit RestoreStore(QString folder, RestoreLimits limits = {});

    // Newest first. What a newer Windfall has kept is left out, and left alone.
    QList<RestorePoint> points() const;
    // The newest point of each work whose window ended without saving or asking. Newest first.
    QList<RestorePoint> lostWork() const;
    // The work no longer counts as lost. Its points stay.
    void markSettled(const QString& work) const;

private:
    friend class RestoreWriter;

    static QString fileNameFor(const QDateTime& time, const QString& ending);
    static qint64 bytesOf(const QList<RestorePoint>& points);
    static void remove(const RestorePoint& point);

    QString folderOf(const QString& work) const { return m_folder + u'/' + work; }
    QString descriptionOf(const QString& work) const { return folderOf(work) + "/work.json"; }
    QString unsavedMarkOf(const QString& work) const { return folderOf(work) + "/unsaved"; }
    QStringList works() const;
    QList<RestorePoint> pointsOf(const QString& work) const;
    bool isUnsaved(const QString& work) const;
    // Null if a window has the work.
    std::unique_ptr<QLockFile> lock(const QString& work) const;
    // Deletes the oldest points until the rest are within the limits. The caller holds `ownWork`'s lock.
    void trim(const QString& ownWork) const;

    QString m_folder;
    RestoreLimits m_limits;
};

} // namespace windfall
