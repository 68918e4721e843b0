#include "app/features/window/main_window.h"

#include "app/features/lab/dialogs/data_import.h"
#include "app/features/stage/sprites/sprite_commands.h"
#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/window/backpack/backpack_panel.h"
#include "app/features/window/classroom_controller.h"
#include "app/features/window/gallery/gallery.h"
#include "app/features/window/late_fonts.h"
#include "app/features/window/top_bar.h"
#include "app/features/window/view_state.h"
#include "app/features/window/workbench.h"
#include "app/platform/window_frame.h"
#include "app/ui/file_dialogs.h"
#include "blocks/language/block_language.h"
#include "blocks/language/interface_language.h"
#include "projects/bundled/examples/translation.h"
#include "projects/bundled/library/library.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QStackedWidget>

namespace windfall {
namespace {

constexpr QSize smallestPlayer(320, 240);

} // namespace

MainWindow::MainWindow(Store& store)
    : m_learners(store), m_preferences(store, m_learners), m_classroom(m_session, m_learners),
      m_restoring(m_session, m_classroom, m_files, m_learners, this)
{
    rememberFolderIn(m_learners, *this);
    applyPreferences();
    setWindowIcon(QIcon(applicationIconPath()));
    setAcceptDrops(true);
    setMinimumSize(smallestEditor);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);

    m_session.document().player().setAudio(m_speaker.get());
    connect(&m_session, &Session::started, this, [this] {
        m_isPausedForGallery = false;
        if (const std::optional<Example>& example = m_session.work().origin().example)
            m_lab.suggest(plotOf(*example, m_session.document().project()), example->pixelsPerMetre);
        else if (const Lesson* lesson = m_classroom.lesson(); lesson && !lesson->exercise().plot.isEmpty())
            m_lab.suggest(lesson->exercise().plot);
        // An exercise is handed on, and must not take other projects' runs with it.
        if (m_session.work().id().isEmpty())
            m_lab.bringRunsAlong();
        else
            m_lab.forgetEarlierRun();
        showWorkbench();
    });
    connect(&m_session, &Session::statusChanged, this, &MainWindow::showTitle);
    connect(&m_session, &Session::statusChanged, this,
            [this] { m_lab.setProjectName(m_session.work().name()); });
    connect(&m_learnerCommands, &LearnerCommands::changed, this, [this] {
        if (m_gallery)
            m_gallery->listRecentFiles();
        m_workbench->backpack().refresh();
    });
    followLateFonts(this, [this] { rebuild(); });
    buildWidgets();
}

// The widgets refer to the members, which would otherwise go first.
MainWindow::~MainWindow()
{
    deleteWidgets();
}

void MainWindow::launch(const Launch& wanted)
{
    const Result<> opened = open(wanted);
    const bool isPlaying = wanted.isForPlaying && m_hasProject;
    if (!m_hasProject)
        showGallery();
    if (isPlaying) {
        m_workbench->stagePanel().fullScreenAction()->setChecked(true);
        m_workbench->stagePanel().inviteToStart();
    }
    showMainWindow(*this, m_preferences.windowGeometry());
    // It waits for a launch at which somebody has come to work.
    if (!isPlaying)
        m_learnerCommands.greet([this] { m_restoring.offerLostWork(); });
    m_files.reportOpening(opened);
}

Result<> MainWindow::open(const Launch& wanted)
{
    if (wanted.readFile)
        return m_files.readFile(wanted.readFile());
    if (!wanted.example.isEmpty())
        return m_files.readExample(wanted.example);
    if (!wanted.exercise.isEmpty())
        return m_classroom.beginBundledLesson(wanted.exercise);
    return wanted.pathOrExample.isEmpty() ? Result<>() : m_files.read(wanted.pathOrExample);
}

void MainWindow::applyPreferences()
{
    const QString chosen = m_preferences.language();
    const QStringList wanted = chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen};
    m_translations.emplace(nearestLanguage(wanted));
    const QString forBlocks = m_preferences.blockLanguage();
    setBlockLanguage(forBlocks.isEmpty() ? nearestLanguage(wanted, BlockLanguage::codes()) : forBlocks);
    QGuiApplication::setLayoutDirection(QLocale().textDirection());
    applyTheme(m_preferences.contrast());
    m_lab.setCsvStyle(m_preferences.csvStyle());
}

void MainWindow::buildWidgets()
{
    m_workbench = new Workbench(m_session, m_lab, m_preferences, m_learners);
    m_notices.showIn(m_workbench->notices());
    m_topBar = new TopBar(m_session, m_files, m_preferences, *m_workbench);
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_workbench);
    layout()->addWidget(m_topBar);
    layout()->addWidget(m_pages);
    m_classroomController = new ClassroomController(m_classroom, *this);

    connect(m_topBar, &TopBar::galleryRequested, this, &MainWindow::showGallery);
    connect(m_topBar, &TopBar::restorePointsRequested, &m_restoring, &RestoreCommands::browse);
    // Queued, since the menu that asks is among what is deleted.
    connect(m_topBar, &TopBar::preferencesChanged, this, &MainWindow::rebuild, Qt::QueuedConnection);
    connect(m_workbench->stagePanel().fullScreenAction(), &QAction::toggled, this,
            &MainWindow::setFullScreen);
    showTitle();
}

void MainWindow::deleteWidgets()
{
    if (QWidget* focus = focusWidget())
        focus->clearFocus();
    delete std::exchange(m_topBar, nullptr);
    delete std::exchange(m_pages, nullptr);
    m_workbench = nullptr;
    m_gallery = nullptr;
}

void MainWindow::rebuild()
{
    const bool showedGallery = m_pages->currentWidget() == m_gallery;
    const bool showedTask = m_classroomController->taskAction()->isChecked();
    const ViewState view(*m_workbench);
    deleteWidgets();
    applyPreferences();
    buildWidgets();
    m_classroomController->taskAction()->setChecked(showedTask);
    // Qt would show them later, and only then give them their sizes.
    m_topBar->show();
    m_pages->show();
    view.applyTo(*m_workbench);
    if (showedGallery)
        showGallery();
    else
        showWorkbench();
}

Gallery& MainWindow::gallery()
{
    if (!m_gallery) {
        m_gallery = new Gallery(m_files);
        m_gallery->addButton(m_classroomController->makeGalleryButton());
        m_pages->addWidget(m_gallery);
        connect(m_gallery, &Gallery::backRequested, this, &MainWindow::showWorkbench);
    }
    return *m_gallery;
}

void MainWindow::showGallery()
{
    Player& player = m_session.document().player();
    m_isPausedForGallery = m_isPausedForGallery || !player.isPaused();
    player.setPaused(true);
    gallery().setCanGoBack(m_hasProject);
    m_pages->setCurrentWidget(m_gallery);
    m_topBar->setProjectShown(false);
    m_gallery->setFocus();
    showTitle();
}

void MainWindow::showWorkbench()
{
    if (std::exchange(m_isPausedForGallery, false))
        m_session.document().player().setPaused(false);
    m_hasProject = true;
    m_pages->setCurrentWidget(m_workbench);
    m_topBar->setProjectShown(true);
    m_workbench->setFocus();
    showTitle();
}

void MainWindow::closeProject()
{
    m_lab.setOpen(false);
    m_session.startProject(newProject(), {});
    m_lab.forgetEarlierRun();
    m_hasProject = false;
    showGallery();
}

void MainWindow::setFullScreen(bool on)
{
    m_topBar->setVisible(!on);
    setMinimumSize(on ? smallestPlayer : smallestEditor);
    fillScreen(*this, on);
}

void MainWindow::showTitle()
{
    // Qt puts the mark for unsaved changes at "[*]", and shows a doubled one as it is.
    const QString name = m_session.work().name().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(m_hasProject ? name + QStringLiteral("[*] – Windfall") : QStringLiteral("Windfall"));
    setWindowModified(m_session.work().status() != Work::Status::Safe);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_workbench->stagePanel().fullScreenAction()->setChecked(false);
    m_preferences.setWindowGeometry(saveGeometry());
    if (!m_files.hasChangesToAskAbout() || m_mayClose)
        return;
    event->ignore();
    m_files.confirmLeaving([this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QStringList names = fileNamesIn(*event->mimeData());
    if (!names.isEmpty() && (FileCommands::isProjectFile(names.first()) || m_workbench->isVisible()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    if (isTableName(fileNamesIn(*event->mimeData()).value(0)))
        return takeRealData(m_workbench, m_lab, *event->mimeData());
    takeFiles(this, *event->mimeData(), [this](const QList<UserFile>& files) {
        if (FileCommands::isProjectFile(files.first().name))
            m_files.open(files.first());
        else
            m_workbench->spritePane().commands().importSprites(files);
    });
}

} // namespace windfall
