#pragma once

#include "projects/restore/restore_store.h"

namespace windfall {

struct NewRestorePoint {
    QString name;
    KnownFile userFile;
    bool isUnsaved = false;
    QDateTime time;
    QString ending; // "sb3" or "exercise".
    QByteArray bytes;
    QByteArray png;
};

// Writes the restore points of one work. It leaves the store alone until the first, and has claimed the work
// from then on. Any one thread at a time may use it. If it ends without markSettled(), unsaved work counts
// as lost, as after a crash.
class RestoreWriter {
public:
    explicit RestoreWriter(RestoreStore store);

    // A crash at any moment leaves every point whole. Afterwards the store is within its limits.
    Result<> add(const NewRestorePoint& point);
    // The user has saved the work, or chosen not to.
    void markSettled() const { m_store.markSettled(m_work); }

private:
    QList<RestorePoint> ownAmong(QList<RestorePoint> points) const;
    void thinOut(QList<RestorePoint>& all) const;

    RestoreStore m_store;
    QString m_work;
    std::unique_ptr<Store::Claim> m_claim;
    QDateTime m_lastTime;
};

} // namespace windfall
