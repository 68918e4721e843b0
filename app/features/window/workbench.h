#pragma once

#include "app/features/work/session.h"

#include <QWidget>

class QBoxLayout;
class QStackedWidget;
class QTabBar;

namespace windfall {

class CodeEditor;
class Lab;
class NotesPanel;
class NoticeBar;
class Preferences;
class SpritePane;
class StagePanel;

// The page on which a project is made: the Code, Costumes and Sounds tabs on the left, the stage above the
// sprites on the right. In full screen only the stage is left, and what was put beside it.
class Workbench : public QWidget {
    Q_OBJECT

public:
    enum class Tab { Code, Costumes, Sounds };

    Workbench(Session& session, Lab& lab, Preferences& preferences);

    Tab tab() const;
    void setTab(Tab tab);
    // Checkable, and enabled while the project has notes.
    QAction* notesAction() const { return m_notesAction; }
    QAction* labAction() const { return m_labAction; }

    Lab& lab() { return m_lab; }
    CodeEditor& codeEditor() { return *m_codeEditor; }
    StagePanel& stagePanel() { return *m_stagePanel; }
    SpritePane& spritePane() { return *m_spritePane; }
    NotesPanel& notes() { return *m_notes; }
    NoticeBar& notices() { return *m_notices; }

    // Places for further panels and their buttons. All of them make way for the full screen.
    void addToTabRow(QWidget* button);
    void addUnderEditor(QWidget* panel);
    void addAboveSprites(QWidget* panel);
    // For the full screen. The stage makes room for it while it is shown.
    void putBesideStage(QWidget* panel);

Q_SIGNALS:
    void tabChanged();

protected:
    bool event(QEvent* event) override;

private:
    QWidget* makeEditorSide();
    QWidget* makeStageSide(Preferences& preferences);
    void makeTabs();
    void showTab(int index);
    void followSprite();
    void followProject();
    void setFullScreen(bool on);
    void fitStage();

    Session& m_session;
    Lab& m_lab;
    CodeEditor* m_codeEditor;
    StagePanel* m_stagePanel;
    SpritePane* m_spritePane;
    NotesPanel* m_notes;
    NoticeBar* m_notices;
    QAction* m_notesAction;
    QAction* m_labAction = nullptr;
    QTabBar* m_tabBar = nullptr;
    QBoxLayout* m_tabRow = nullptr;
    QStackedWidget* m_pages = nullptr;
    QHash<Tab, QWidget*> m_madePages;
    QWidget* m_editorSide = nullptr;
    QWidget* m_underStage = nullptr;
    QWidget* m_besideStage = nullptr;
};

} // namespace windfall
