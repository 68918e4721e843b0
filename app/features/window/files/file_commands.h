#pragma once

#include "app/features/window/files/session.h"

namespace windfall {

// New, Open and Save as the user meets them: with their questions, dialogs and error messages.
// Nothing here drops unsaved changes without asking, and a failure keeps the work open.
class FileCommands : public QObject {
    Q_OBJECT

public:
    using Next = std::function<void()>;

    // For what is open or to be opened and is more than a project. Each answers whether it was its to do.
    struct OtherFiles {
        std::function<std::optional<Result<>>(const QString& path)> open;
        std::function<bool(bool asNewFile, const Next& next)> save;
    };

    FileCommands(Session& session, QWidget* window);
    void setOtherFiles(OtherFiles otherFiles) { m_otherFiles = std::move(otherFiles); }

    void newProject();
    void chooseAndOpen();
    void open(const QString& pathOrExample);
    void openExample(const QString& name);
    // `next` is called only after the project has been written.
    void save(const Next& next = {});
    void saveAs(const Next& next = {});
    void saveStagePicture();

    // Calls `next` once the changes are saved or given up, which is at once if there are none.
    void confirmLeaving(const Next& next);

    // The two halves of open(), without its question, for a window that is not shown yet.
    Result<> read(const QString& pathOrExample);
    void reportOpening(const Result<>& opened);
    // Some fields hand their text to the project only when they lose the keyboard. This makes them.
    void finishTyping();

    static bool isProjectFile(const QString& path);

Q_SIGNALS:
    // From finishTyping(): the last chance to keep changes before anything asks about them.
    void finishingUp();

private:
    void write(const QString& path, const Next& next);
    void offerAnotherPlace(const Error& failure, const Next& next);

    Session& m_session;
    QWidget* m_window;
    OtherFiles m_otherFiles;
};

} // namespace windfall
