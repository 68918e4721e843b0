#pragma once

#include "app/features/work/session.h"

#include <QWidget>

class QBoxLayout;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace windfall {

class BackpackPanel;
class CodeEditor;
class Deliveries;
class GifCommands;
class Lab;
class NotesPanel;
class NoticeBar;
class PanelGrip;
class PanelSizer;
class Preferences;
class ReadingBand;
class SpritePane;
class StagePanel;
class Store;

// The page on which a project is made. On the left is what the learner writes and reads: the Code, Costumes
// and Sounds tabs, above the notes or the task. On the right is what happens: the stage, above the sprites or
// the lab's plot. In full screen only the stage is left, and what was put beside it.
class Workbench : public QWidget {
    Q_OBJECT

public:
    enum class Tab { Code, Costumes, Sounds };

    // The backpack is kept in `ofLearner`.
    Workbench(Session& session, Lab& lab, Preferences& preferences, Store& ofLearner);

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
    ReadingBand& readingBand() { return *m_readingBand; }
    BackpackPanel& backpack() { return *m_backpack; }
    GifCommands& gifs() { return *m_gifs; }

    // Places for further panels and their buttons. All of them make way for the full screen.
    QToolButton* addToTabRow(QAction* action, const char* objectName);
    void addUnderEditor(QWidget* panel);
    // While the lab is open it takes the place of the sprites, which go beside the stage.
    void putUnderStage(QWidget* panel);
    // For the full screen. The stage makes room for it while the lab is open.
    void putBesideStage(QWidget* panel);

    // Goes to the sprite that has the block, and points it out. Returns whether there is one.
    bool revealBlock(const BlockId& block);

Q_SIGNALS:
    void tabChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeEditorSide();
    QWidget* makeStageSide();
    void makeTabs();
    void connectNotes();
    void showTab(int index);
    void followSprite();
    void followProject();
    void openOnNotedBlocks();
    void arrangePanels();

    Session& m_session;
    Lab& m_lab;

    CodeEditor* m_codeEditor;
    StagePanel* m_stagePanel;
    SpritePane* m_spritePane;
    NotesPanel* m_notes;
    NoticeBar* m_notices;
    ReadingBand* m_readingBand;
    BackpackPanel* m_backpack;
    QAction* m_notesAction;
    QAction* m_labAction = nullptr;
    GifCommands* m_gifs = nullptr;
    Deliveries* m_deliveries = nullptr;
    PanelSizer* m_sizer = nullptr;
    QTabBar* m_tabBar = nullptr;
    QBoxLayout* m_tabRow = nullptr;
    QList<QToolButton*> m_tabRowButtons;
    QStackedWidget* m_pages = nullptr;
    QHash<Tab, QWidget*> m_madePages;
    QWidget* m_editorSide = nullptr;
    QWidget* m_editorColumn = nullptr;
    QBoxLayout* m_aboveReading = nullptr;
    QWidget* m_underStage = nullptr;
    QWidget* m_plotPlace = nullptr;
    PanelGrip* m_sideGrip = nullptr;
    PanelGrip* m_stageGrip = nullptr;
};

} // namespace windfall
