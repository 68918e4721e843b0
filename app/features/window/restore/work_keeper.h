#pragma once

#include "app/platform/background.h"
#include "projects/restore/restore_writer.h"

#include <QTimer>

namespace windfall {

class Learners;
class Session;

// Keeps the open Work soon after each change: what it keeps of itself, and a restore point. Copying the
// project is all that the window waits for of a point, which is packed and written in the background.
class WorkKeeper : public QObject {
    Q_OBJECT

public:
    WorkKeeper(Session& session, Learners& learners);
    // Waits for what is being written, but begins nothing: call catchUp() before the window closes.
    ~WorkKeeper() override;

    // The present learner's, and the one that all share, which is where a teacher's points go.
    RestoreStore store() const;
    RestoreStore teachersStore() const;
    RestoreStore storeOf(const RestorePoint& point) const
    {
        return point.isTeachers() ? teachersStore() : store();
    }
    // Keeps what is due, if anything is, without waiting for its time.
    void catchUp();
    // Keeps the work as it is, changed or not.
    void keep() { keepAndSettle({}); }
    // Begins a point of work that was just brought back. Only once that is written is `source` settled.
    void takeOver(const RestorePoint& source);
    void finishWriting() { m_background.finish(); }
    // Finishes with the present learner's store. The next point begins a new work.
    void letGo();

Q_SIGNALS:
    // Once, until a point has been written again.
    void failed(const QString& why);

private:
    void noteChange();
    void followStatus();
    void keepAndSettle(const QString& otherWork);
    void receive(const Result<>& written);
    void endWork();

    Session& m_session;
    Learners& m_learners;
    std::shared_ptr<RestoreWriter> m_writer; // Used in the background only. Null until there is a point.
    QTimer m_due{this};
    bool m_isFailing = false;
    BackgroundWorker m_background;
};

} // namespace windfall
