#pragma once

#include "blocks/result.h"
#include "projects/restore/restore_store.h"

namespace windfall {

struct NewRestorePoint {
    QString name;
    QString userFile;
    bool isUnsaved = false;
    QDateTime time;
    QString ending; // "sb3" or "exercise".
    QByteArray bytes;
    QByteArray png;
};

// Writes the restore points of one work. It touches no disk before the first, and holds the work's lock
// from then on. Any one thread at a time may use it.
class RestoreWriter {
public:
    explicit RestoreWriter(RestoreStore store);
    // Without markSettled(), unsaved work counts as lost, as after a crash.
    ~RestoreWriter();

    // A crash at any moment leaves every point whole. Afterwards the store is within its limits.
    Result<> add(const NewRestorePoint& point);
    // The user has saved the work, or chosen not to.
    void markSettled() const { m_store.markSettled(m_work); }

private:
    Result<> describe(const NewRestorePoint& point) const;
    void thinOut() const;

    RestoreStore m_store;
    QString m_work;
    std::unique_ptr<QLockFile> m_lock;
    QDateTime m_lastTime;
};

} // namespace windfall
