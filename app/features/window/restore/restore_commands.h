#pragma once

#include "app/features/window/restore/work_keeper.h"

class QWidget;

namespace windfall {

class Classroom;
class FileCommands;

// Restore points as the user meets them: the offer after a crash, the list, and opening one.
class RestoreCommands : public QObject {
    Q_OBJECT

public:
    RestoreCommands(Session& session, Classroom& classroom, FileCommands& files, Learners& learners,
                    QWidget* window);

    WorkKeeper& keeper() { return m_keeper; }
    // Asks about the newest lost work, and about the next if the answer is no.
    void offerLostWork();
    void browse();
    // The points of exercises that were being made, which learners' lists leave out.
    void browseTeachers();
    // Returns once all that has been typed or changed is in the store.
    void keepEverything();

private:
    void showList(const RestoreStore& store, bool ofTeacher);
    void offer(QList<RestorePoint> lost);
    void open(const RestorePoint& point);
    // Calls `start` once the open project may be replaced.
    void bringBack(const RestorePoint& point, const std::function<void()>& start);
    void reportDamage(const Error& error);

    Session& m_session;
    Classroom& m_classroom;
    FileCommands& m_files;
    Store& m_sharedStore;
    QWidget* m_window;
    WorkKeeper m_keeper;
};

} // namespace windfall
