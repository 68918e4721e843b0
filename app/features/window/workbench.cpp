#include "app/features/window/workbench.h"

#include "app/features/editor/code_editor.h"
#include "app/features/editor/workspace/workspace_view.h"
#include "app/features/lab/lab.h"
#include "app/features/paint/costumes_tab.h"
#include "app/features/sound/sounds_tab.h"
#include "app/features/stage/sprites/sprite_commands.h"
#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/backpack/backpack_panel.h"
#include "app/features/window/backpack/deliveries.h"
#include "app/features/window/gif/gif_commands.h"
#include "app/features/window/lab_controller.h"
#include "app/features/window/notes_panel.h"
#include "app/features/window/panels/panel_sizer.h"
#include "app/features/window/panels/reading_band.h"
#include "app/features/window/preferences.h"
#include "app/features/window/undo_guide.h"
#include "app/ui/icons.h"
#include "app/ui/notice.h"
#include "app/ui/panel_grip.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace windfall {
namespace {

constexpr int panelGap = PanelGrip::thickness;

QBoxLayout* columnIn(QWidget* widget)
{
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

const Sprite* spriteWithBlock(const Project& project, const BlockId& block)
{
    const auto found = std::ranges::find_if(
        project.sprites, [&](const Sprite& sprite) { return findBlock(sprite.scripts, block); });
    return found == project.sprites.end() ? nullptr : &*found;
}

} // namespace

Workbench::Workbench(Session& session, Lab& lab, Preferences& preferences, Store& ofLearner)
    : m_session(session), m_lab(lab), m_codeEditor(new CodeEditor(session.document())),
      m_stagePanel(new StagePanel(session.document())), m_spritePane(new SpritePane(session.document())),
      m_notes(new NotesPanel), m_notices(new NoticeBar), m_readingBand(new ReadingBand),
      m_backpack(new BackpackPanel(ofLearner, session.document())),
      m_notesAction(new QAction(themeIcon("notes"), tr("Notes"), this))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(panelGap, 4, panelGap, panelGap);
    layout->setSpacing(0);
    layout->addWidget(makeEditorSide(), 1);
    m_sideGrip = new PanelGrip(*m_stagePanel, Qt::LeftEdge, tr("Width of the stage's side"));
    m_sideGrip->setObjectName("sideGrip");
    layout->addWidget(m_sideGrip);
    layout->addWidget(makeStageSide());
    setFocusProxy(&m_stagePanel->view());

    connectNotes();
    m_deliveries = new Deliveries(session.document(), *this, *addToTabRow(m_backpack->action(), "backpack"));
    m_sizer =
        new PanelSizer(*this, {*m_sideGrip, *m_stageGrip, *m_editorColumn, *m_aboveReading}, preferences);
    m_gifs = new GifCommands(session, *m_stagePanel);
    connect(&m_spritePane->commands(), &SpriteCommands::paintingRequested, this,
            [this] { setTab(Tab::Costumes); });
    connect(&session.document(), &Document::currentSpriteChanged, this, &Workbench::followSprite);
    connect(&session, &Session::started, this, &Workbench::followProject);
    connect(&session, &Session::started, this, &Workbench::openOnNotedBlocks);
    const auto showPlot = [this] {
        m_spritePane->detailsAction()->setChecked(false);
        arrangePanels();
    };
    connect(m_spritePane->detailsAction(), &QAction::toggled, this, &Workbench::arrangePanels);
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
    connect(&lab, &Lab::openChanged, this, showPlot);
    connect(&lab, &Lab::shown, this, showPlot);
    followProject();
    arrangePanels();
}

QWidget* Workbench::makeEditorSide()
{
    makeTabs();
    m_tabRow = new QHBoxLayout;
    m_tabRow->setSpacing(2);
    m_tabRow->addWidget(m_tabBar);
    m_tabRow->addStretch();

    m_aboveReading = new QVBoxLayout;
    m_aboveReading->setSpacing(panelGap / 2);
    m_aboveReading->addWidget(m_pages, 1);
    m_aboveReading->addWidget(m_backpack);
    m_aboveReading->addWidget(m_notices);
    m_editorColumn = new QWidget;
    m_editorColumn->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* column = columnIn(m_editorColumn);
    column->addLayout(m_aboveReading, 1);
    column->addWidget(m_readingBand);

    m_editorSide = new QWidget;
    m_editorSide->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_editorSide->installEventFilter(this);
    QBoxLayout* layout = columnIn(m_editorSide);
    layout->addLayout(m_tabRow);
    layout->addWidget(m_editorColumn, 1);
    return m_editorSide;
}

void Workbench::connectNotes()
{
    m_readingBand->addPanel(m_notes);
    m_notesAction->setCheckable(true);
    m_notesAction->setIconVisibleInMenu(false);
    connect(m_notesAction, &QAction::enabledChanged, addToTabRow(m_notesAction, "notes"),
            &QWidget::setVisible);
    connect(m_notesAction, &QAction::toggled, m_notes, &QWidget::setVisible);
    connect(m_notes, &NotesPanel::closeRequested, m_notesAction, &QAction::toggle);
    connect(m_notes, &NotesPanel::blockRequested, this, [this](const BlockId& block) {
        if (!revealBlock(block))
            showToast(this, tr("The block that this note is about is not in the project any more."));
    });
    connect(m_readingBand, &ReadingBand::panelOpened, this, [this] {
        if (m_readingBand->isHidden())
            setTab(Tab::Code);
    });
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
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setRole(m_pages, Role::Card);
    m_pages->addWidget(m_codeEditor);
    m_madePages.insert(Tab::Code, m_codeEditor);
}

QWidget* Workbench::makeStageSide()
{
    m_underStage = new QWidget;
    m_underStage->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    columnIn(m_underStage)->addWidget(m_spritePane, 1);
    m_stagePanel->addBesideStage(m_spritePane->rail());
    m_stageGrip = new PanelGrip(m_stagePanel->view(), Qt::BottomEdge, tr("Height of the stage"));
    m_stageGrip->setObjectName("stageGrip");
    auto* side = new QWidget;
    QBoxLayout* layout = columnIn(side);
    layout->addWidget(m_stagePanel, 0, Qt::AlignHCenter);
    layout->addWidget(m_stageGrip);
    layout->addWidget(m_underStage, 1);

    auto* escape = new QShortcut(QKeySequence::Cancel, this);
    escape->setEnabled(false);
    QAction* fullScreen = m_stagePanel->fullScreenAction();
    connect(escape, &QShortcut::activated, fullScreen, &QAction::toggle);
    connect(fullScreen, &QAction::toggled, escape, &QShortcut::setEnabled);
    connect(fullScreen, &QAction::toggled, this, &Workbench::arrangePanels);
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
        if (Tab(index) == Tab::Costumes) {
            page = new CostumesTab(m_session.document(), m_deliveries);
        } else {
            auto* sounds = new SoundsTab(m_session.document());
            sounds->sendWith(*m_deliveries);
            page = sounds;
        }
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

void Workbench::openOnNotedBlocks()
{
    const std::optional<Example>& example = m_session.work().origin().example;
    QList<BlockId> blocks = example ? example->triedBlocks + example->watchedBlocks : QList<BlockId>();
    blocks.removeAll(BlockId());
    if (const Sprite* sprite = spriteWithBlock(m_session.document().project(), blocks.value(0)))
        m_session.document().setCurrentSprite(SpriteId(sprite->id));
    m_codeEditor->workspace().setNotedBlocks(blocks);
    m_sizer->setReading(example.has_value());
}

bool Workbench::revealBlock(const BlockId& block)
{
    const Sprite* sprite = spriteWithBlock(m_session.document().project(), block);
    if (sprite) {
        setTab(Tab::Code);
        m_codeEditor->workspace().reveal(SpriteId(sprite->id), block);
    }
    return sprite != nullptr;
}

QToolButton* Workbench::addToTabRow(QAction* action, const char* objectName)
{
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    button->setIconSize({20, 20});
    button->setFixedHeight(34);
    // The backpack's stays last, and has no words to lose.
    if (action != m_backpack->action())
        m_tabRowButtons.prepend(button);
    m_tabRow->insertWidget(action == m_backpack->action() ? -1 : 1 + int(m_tabRowButtons.size()), button, 0,
                           Qt::AlignTop);
    return button;
}

void Workbench::addUnderEditor(QWidget* panel)
{
    m_aboveReading->addWidget(panel);
}

void Workbench::putUnderStage(QWidget* panel)
{
    m_plotPlace = panel;
    static_cast<QBoxLayout*>(m_underStage->layout())->addWidget(panel, 1);
}

void Workbench::putBesideStage(QWidget* panel)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(0, panel, 1);
}

void Workbench::arrangePanels()
{
    const bool isFullScreen = m_stagePanel->fullScreenAction()->isChecked();
    for (QWidget* part : std::initializer_list<QWidget*>{m_editorSide, m_sideGrip, m_stageGrip, m_underStage})
        part->setVisible(!isFullScreen);
    const bool showsPlot = m_lab.isOpen() && !m_spritePane->detailsAction()->isChecked();
    m_spritePane->setVisible(!showsPlot);
    m_plotPlace->setVisible(showsPlot);
    m_spritePane->rail()->setVisible(m_lab.isOpen() && !isFullScreen);
    m_sizer->fit();
}

bool Workbench::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        shedWords(*m_tabRow, m_editorSide->width(), m_tabRowButtons);
    return false;
}

} // namespace windfall
