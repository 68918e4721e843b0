#include "app/features/window/workbench.h"

#include "app/features/editor/code_editor.h"
#include "app/features/paint/costumes_tab.h"
#include "app/features/sound/sounds_tab.h"
#include "app/features/stage/sprites/sprite_commands.h"
#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/lab_controller.h"
#include "app/features/window/notes_panel.h"
#include "app/features/window/preferences.h"
#include "app/ui/icons.h"
#include "app/ui/notice.h"
#include "app/ui/widgets.h"

#include "app/features/window/undo_guide.h"
#include <QApplication>
#include <QBoxLayout>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace windfall {
namespace {

constexpr int panelGap = 8;
constexpr int smallStageWidth = 320;

// The stage grows with the window, in steps that keep pixel art even, as long as the scripts and the
// sprites have room.
int stageWidthIn(QSize room)
{
    constexpr int step = stageWidth / 4;
    constexpr int heightOfTheRest = 225;
    constexpr double shareOfWidth = 0.385;
    const int widest = std::min(int(room.width() * shareOfWidth),
                                (room.height() - heightOfTheRest) * stageWidth / stageHeight);
    return std::max(widest - widest % step, 3 * step);
}

QBoxLayout* columnIn(QWidget* widget)
{
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(panelGap);
    return layout;
}

} // namespace

Workbench::Workbench(Session& session, Lab& lab, Preferences& preferences)
    : m_session(session), m_lab(lab), m_codeEditor(new CodeEditor(session.document())),
      m_stagePanel(new StagePanel(session.document())), m_spritePane(new SpritePane(session.document())),
      m_notes(new NotesPanel), m_notices(new NoticeBar),
      m_notesAction(new QAction(themeIcon("notes"), tr("Notes"), this))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(panelGap, 4, panelGap, panelGap);
    layout->setSpacing(panelGap);
    layout->addWidget(makeEditorSide(), 1);
    layout->addWidget(makeStageSide(preferences));
    setFocusProxy(&m_stagePanel->view());

    m_notesAction->setCheckable(true);
    m_notesAction->setIconVisibleInMenu(false);
    connect(m_notesAction, &QAction::toggled, m_notes, &QWidget::setVisible);
    connect(m_notes, &NotesPanel::closeRequested, m_notesAction, &QAction::toggle);

    m_codeEditor->setSpriteFinder([this](QPoint globalPos) { return m_spritePane->spriteAt(globalPos); });
    connect(m_codeEditor, &CodeEditor::spriteHovered, m_spritePane, &SpritePane::highlight);
    connect(&m_spritePane->commands(), &SpriteCommands::paintingRequested, this,
            [this] { setTab(Tab::Costumes); });
    connect(&session.document(), &Document::currentSpriteChanged, this, &Workbench::followSprite);
    connect(&session, &Session::started, this, &Workbench::followProject);
    showWhatIsUndone(session.document(), *this);
    // Left to itself, Qt gives a keyboard that nobody has to the first button, where Space would press it.
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            if (isVisible() && !window()->focusWidget())
                setFocus();
        },
        Qt::QueuedConnection);
    m_labAction = (new LabController(lab, session, *this))->action();
    followProject();
}

QWidget* Workbench::makeEditorSide()
{
    makeTabs();
    auto* notesButton = new QToolButton;
    notesButton->setObjectName("notes");
    notesButton->setDefaultAction(m_notesAction);
    notesButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    notesButton->setIconSize({20, 20});
    notesButton->setFixedHeight(34);
    connect(m_notesAction, &QAction::enabledChanged, notesButton, &QWidget::setVisible);
    m_tabRow = new QHBoxLayout;
    m_tabRow->setSpacing(4);
    m_tabRow->addWidget(m_tabBar);
    m_tabRow->addStretch();
    m_tabRow->addWidget(notesButton, 0, Qt::AlignTop);

    auto* tabs = new QVBoxLayout;
    tabs->setSpacing(0);
    tabs->addLayout(m_tabRow);
    tabs->addWidget(m_pages, 1);

    m_editorSide = new QWidget;
    QBoxLayout* layout = columnIn(m_editorSide);
    layout->addLayout(tabs, 1);
    layout->addWidget(m_notices);
    layout->addWidget(m_notes);
    m_notes->hide();
    return m_editorSide;
}

void Workbench::makeTabs()
{
    m_tabBar = new QTabBar;
    m_tabBar->setFocusPolicy(Qt::TabFocus);
    m_tabBar->setIconSize({20, 20});
    m_tabBar->setFixedHeight(38); // As the stage's bar, so that the two panels start level.
    m_tabBar->addTab(themeIcon("code"), tr("Code"));
    m_tabBar->addTab(themeIcon("brush"), tr("Costumes"));
    m_tabBar->addTab(themeIcon("sound"), tr("Sounds"));
    connect(m_tabBar, &QTabBar::currentChanged, this, &Workbench::showTab);

    m_pages = new QStackedWidget;
    m_pages->setObjectName("pages");
    setRole(m_pages, Role::Card);
    m_pages->addWidget(m_codeEditor);
    m_madePages.insert(Tab::Code, m_codeEditor);
}

QWidget* Workbench::makeStageSide(Preferences& preferences)
{
    m_underStage = new QWidget;
    m_underStage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    columnIn(m_underStage)->addWidget(m_spritePane, 1);
    auto* side = new QWidget;
    QBoxLayout* layout = columnIn(side);
    layout->addWidget(m_stagePanel, 0, Qt::AlignHCenter);
    layout->addWidget(m_underStage);

    m_stagePanel->smallStageAction()->setChecked(preferences.hasSmallStage());
    connect(m_stagePanel->smallStageAction(), &QAction::toggled, this, [this, &preferences](bool small) {
        preferences.setSmallStage(small);
        fitStage();
    });
    auto* escape = new QShortcut(QKeySequence::Cancel, this);
    escape->setEnabled(false);
    QAction* fullScreen = m_stagePanel->fullScreenAction();
    connect(escape, &QShortcut::activated, fullScreen, &QAction::toggle);
    connect(fullScreen, &QAction::toggled, escape, &QShortcut::setEnabled);
    connect(fullScreen, &QAction::toggled, this, &Workbench::setFullScreen);
    return side;
}

Workbench::Tab Workbench::tab() const
{
    return Tab(m_tabBar->currentIndex());
}

void Workbench::setTab(Tab tab)
{
    m_tabBar->setCurrentIndex(int(tab));
}

// The paint and sound editors are made when they are first wanted, which keeps them out of the launch.
void Workbench::showTab(int index)
{
    QWidget*& page = m_madePages[Tab(index)];
    if (!page) {
        if (Tab(index) == Tab::Costumes)
            page = new CostumesTab(m_session.document());
        else
            page = new SoundsTab(m_session.document());
        m_pages->addWidget(page);
    }
    m_pages->setCurrentWidget(page);
    if (!m_tabBar->hasFocus())
        (page == m_codeEditor ? this : page)->setFocus();
    // Other tabs use the same shortcuts for things of their own.
    for (QAction* action : m_codeEditor->editActions() + m_codeEditor->viewActions())
        action->setVisible(page == m_codeEditor);
    Q_EMIT tabChanged();
}

void Workbench::followSprite()
{
    const bool isStage = m_session.document().currentSprite().isStage;
    m_tabBar->setTabText(int(Tab::Costumes), isStage ? tr("Backdrops") : tr("Costumes"));
}

void Workbench::followProject()
{
    const std::optional<Example>& example = m_session.work().origin().example;
    if (example)
        m_notes->setExample(*example);
    m_notesAction->setChecked(example.has_value());
    m_notesAction->setEnabled(example.has_value());
    setTab(Tab::Code);
    followSprite();
}

void Workbench::addToTabRow(QWidget* button)
{
    m_tabRow->addWidget(button, 0, Qt::AlignTop);
}

void Workbench::addUnderEditor(QWidget* panel)
{
    m_editorSide->layout()->addWidget(panel);
}

void Workbench::addAboveSprites(QWidget* panel)
{
    static_cast<QBoxLayout*>(m_underStage->layout())->insertWidget(0, panel, 1);
}

void Workbench::putBesideStage(QWidget* panel)
{
    m_besideStage = panel;
    static_cast<QBoxLayout*>(layout())->insertWidget(0, panel, 1);
}

void Workbench::setFullScreen(bool on)
{
    m_editorSide->setVisible(!on);
    m_underStage->setVisible(!on);
    fitStage();
}

bool Workbench::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitStage();
    return QWidget::event(event);
}

void Workbench::fitStage()
{
    const QSize room = size().shrunkBy(layout()->contentsMargins());
    if (m_stagePanel->fullScreenAction()->isChecked()) {
        const int height = room.height() - m_stagePanel->heightBesideStage();
        constexpr double shareBesidePanel = 0.45;
        const int width =
            m_besideStage && !m_besideStage->isHidden() ? int(room.width() * shareBesidePanel) : room.width();
        m_stagePanel->setStageWidth(
            std::max(smallStageWidth, std::min(width, height * stageWidth / stageHeight)));
    } else {
        m_stagePanel->setStageWidth(m_stagePanel->smallStageAction()->isChecked() ? smallStageWidth
                                                                                  : stageWidthIn(room));
    }
}

} // namespace windfall
