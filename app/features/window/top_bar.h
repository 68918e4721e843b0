#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QMenu;
class QMenuBar;
class QToolButton;

namespace windfall {

class FileCommands;
class Preferences;
class Session;
class Workbench;

// The coloured bar across the window: the menus, the project's name, and undo, redo and save.
class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(Session& session, FileCommands& files, Preferences& preferences, Workbench& workbench);

    // A further menu, before Settings.
    QMenu* addMenu(const QString& title);
    // After the save button.
    void addAtEnd(QWidget* widget);
    // While the gallery is shown, what acts on the project is out of reach.
    void setProjectShown(bool shown);

Q_SIGNALS:
    void galleryRequested();
    void restorePointsRequested();
    // The language or the contrast has another value in the preferences.
    void preferencesChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addExamplesMenu();
    void addSettingsMenu();
    void addHelpMenu();
    void addProjectButton(QAction* action, const QString& icon);
    void showStatus();

    Session& m_session;
    FileCommands& m_files;
    Preferences& m_preferences;
    Workbench& m_workbench;
    QMenuBar* m_menuBar;
    QLabel* m_name;
    QToolButton* m_home = nullptr;
    QMenu* m_settingsMenu = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_save = nullptr;
    QList<QAction*> m_projectActions;
    QList<QWidget*> m_projectWidgets;
};

} // namespace windfall
