#pragma once

#include "app/features/classroom/classroom.h"
#include "app/features/lab/lab.h"
#include "app/features/sound/speaker.h"
#include "app/features/window/files/file_commands.h"
#include "app/features/window/files/project_notices.h"
#include "app/features/window/launch.h"
#include "app/features/window/learner_commands.h"
#include "app/features/window/preferences.h"
#include "app/features/window/restore/restore_commands.h"
#include "app/features/window/translations.h"

#include <QWidget>

class QStackedWidget;

namespace windfall {

constexpr QSize smallestEditor(900, 470);

class ClassroomController;
class Gallery;
class TopBar;
class Workbench;

// A top bar over either the gallery or the workbench. A change of language or contrast makes all three anew
// around the same Session, so the project, its undo stack, its run and what is in view carry on.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    // The store must outlive the window.
    explicit MainWindow(Store& store);
    ~MainWindow() override;

    // Shows the window with what is asked for, or on the gallery if that cannot be opened.
    // Work that was lost in a crash is offered back.
    void launch(const Launch& wanted = {});

    Session& session() { return m_session; }
    Lab& lab() { return m_lab; }
    Classroom& classroom() { return m_classroom; }
    Learners& learners() { return m_learners; }
    LearnerCommands& learnerCommands() { return m_learnerCommands; }
    FileCommands& files() { return m_files; }
    RestoreCommands& restoring() { return m_restoring; }
    const Preferences& preferences() const { return m_preferences; }
    const ProjectNotices& notices() const { return m_notices; }
    // These do not outlive a change of language or contrast.
    Workbench& workbench() { return *m_workbench; }
    TopBar& topBar() { return *m_topBar; }

    void showGallery();
    void showWorkbench();
    // Without asking. The gallery is shown, with no way back.
    void closeProject();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Result<> open(const Launch& wanted);
    void applyPreferences();
    void buildWidgets();
    void deleteWidgets();
    void rebuild();
    Gallery& gallery();
    void setFullScreen(bool on);
    void showTitle();

    Learners m_learners;
    Preferences m_preferences;
    std::optional<Translations> m_translations;
    std::unique_ptr<AudioOutput> m_speaker = speakerFor(this);
    Session m_session;
    Lab m_lab{m_session.document()};
    ProjectNotices m_notices{m_session};
    Classroom m_classroom;
    FileCommands m_files{m_session, m_classroom, m_preferences, this};
    RestoreCommands m_restoring;
    LearnerCommands m_learnerCommands{m_learners, *this};
    ClassroomController* m_classroomController = nullptr;
    TopBar* m_topBar = nullptr;
    QStackedWidget* m_pages = nullptr;
    Workbench* m_workbench = nullptr;
    Gallery* m_gallery = nullptr; // Made when first shown.
    bool m_hasProject = false;    // Other than the one that the Session starts with.
    bool m_isPausedForGallery = false;
    bool m_mayClose = false;
};

} // namespace windfall
