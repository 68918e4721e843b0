#pragma once

#include "app/features/window/restore/restore_keeper.h"

class QWidget;

namespace windfall {

class FileCommands;

// Restore points as the user meets them: the offer after a crash, the list, and opening one.
class RestoreCommands : public QObject {
    Q_OBJECT

public:
    RestoreCommands(Session& session, Classroom& classroom, FileCommands& files, QWidget* window);

    RestoreKeeper& keeper() { return m_keeper; }
    // Asks about the newest lost work, and about the next if the answer is no.
    void offerLostWork();
    void browse();

private:
    void offer(QList<RestorePoint> lost);
    void open(const RestorePoint& point);
    // Calls `start` once the open project may be replaced.
    void bringBack(const RestorePoint& point, const std::function<void(const QString& userFile)>& start);
    void reportDamage(const Error& error);

    Session& m_session;
    Classroom& m_classroom;
    FileCommands& m_files;
    QWidget* m_window;
    RestoreKeeper m_keeper;
};

} // namespace windfall
