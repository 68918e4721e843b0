#pragma once

#include "projects/restore/restore_writer.h"

#include <QThreadPool>
#include <QTimer>

#include <deque>

namespace windfall {

class Classroom;
class Session;

// Writes a restore point of the open project soon after each change. Copying the project is all that the
// window waits for: one background thread packs and writes the copies, in order.
class RestoreKeeper : public QObject {
    Q_OBJECT

public:
    RestoreKeeper(Session& session, Classroom& classroom);
    // Waits for what is being written, but begins nothing: call catchUp() before the window closes.
    ~RestoreKeeper() override;

    const RestoreStore& store() const { return m_store; }
    // Begins the point that is due, if one is, without waiting for its time.
    void catchUp();
    // Begins a point of work that was just brought back. Only once that is written is `source` settled.
    void takeOver(const RestorePoint& source);
    void finishWriting() { m_background.waitForDone(); }

Q_SIGNALS:
    // Once, until a point has been written again.
    void failed(const QString& why);

private:
    struct Copy;

    void noteChange();
    void followStatus();
    void keep(const QString& workToSettle = {});
    void receive(const Result<>& written);
    void endWork();

    Session& m_session;
    Classroom& m_classroom;
    RestoreStore m_store;
    std::shared_ptr<RestoreWriter> m_writer; // Used in the background only. Null until there is a point.
    // Being written. Values belong to one thread, so these are made and destroyed on ours.
    std::deque<std::unique_ptr<const Copy>> m_copies;
    QTimer m_due{this};
    QThreadPool m_background;
    bool m_isFailing = false;
};

} // namespace windfall
