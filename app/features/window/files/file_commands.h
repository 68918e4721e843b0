#pragma once

#include "app/features/work/session.h"
#include "app/ui/file_dialogs.h"

namespace windfall {

class Classroom;
class Preferences;

// New, Open and Save as the user meets them, for every kind of Work: with their questions, dialogs and error
// messages. Nothing here drops unsaved changes without asking, and a failure keeps the work open.
class FileCommands : public QObject {
    Q_OBJECT

public:
    using Next = std::function<void()>;

    FileCommands(Session& session, Classroom& classroom, Preferences& preferences, QWidget* window);

    void newProject();
    void chooseAndOpen();
    void open(const UserFile& file);
    void openExample(const QString& name);
    // Newest first, and without their bytes. One that is not there now, as on a USB stick that is out, is
    // left out but not forgotten.
    QList<UserFile> recentFiles() const;
    void openRecent(const UserFile& file);

    // `next` is called only after the work has been written.
    void save(const Next& next = {});
    void saveAs();
    void saveStagePicture(const QImage& picture);

    // Calls `next` once the changes are saved or given up, which is at once if there are none.
    void confirmLeaving(const Next& next);
    // Whether confirmLeaving() would ask.
    bool hasChangesToAskAbout();

    // The two halves of opening, for a window that is not shown yet.
    Result<> read(const QString& placeOrExample);
    Result<> readFile(const Result<UserFile>& file);
    Result<> readExample(const QString& name);
    void reportOpening(const Result<>& opened);
    // Some fields hand their text to the project only when they lose the keyboard. This makes them.
    void finishTyping();

    static bool isProjectFile(const QString& name);

Q_SIGNALS:
    // From finishTyping(): the last chance to keep changes before anything asks about them.
    void finishingUp();

private:
    void askAboutChangedFile(const Next& next);
    void saveInPlace(const Next& next);
    // `failure` is that of a save in place, which makes this a second try.
    void saveElsewhere(const QString& id, const Next& next, const std::optional<Error>& failure = {});
    // Says why, if it gives nothing.
    std::optional<QByteArray> pack(const QString& id);
    void finishSaving(const UserFile& file, const QString& id, const Next& next);

    Session& m_session;
    Classroom& m_classroom;
    Preferences& m_preferences;
    QWidget* m_window;
};

} // namespace windfall
