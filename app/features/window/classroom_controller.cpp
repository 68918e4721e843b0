#include "app/features/window/classroom_controller.h"

#include "app/features/classroom/authoring/author_bar.h"
#include "app/features/classroom/exercise_list.h"
#include "app/features/classroom/lesson_panel.h"
#include "app/features/classroom/marking/marking_window.h"
#include "app/features/classroom/panel_widgets.h"
#include "app/features/classroom/teacher_password.h"
#include "app/features/classroom/worksheet.h"
#include "app/features/editor/code_editor.h"
#include "app/features/editor/palette/palette_view.h"
#include "app/features/window/coach_panel.h"
#include "app/features/window/main_window.h"
#include "app/features/window/notes_panel.h"
#include "app/features/window/panels/reading_band.h"
#include "app/features/window/step_watcher.h"
#include "app/features/window/top_bar.h"
#include "app/features/window/workbench.h"
#include "app/ui/dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/classroom/checks/check_blocks.h"
#include "projects/classroom/course.h"
#include "projects/classroom/exercise_file.h"

#include <QMenu>

namespace windfall {

ClassroomController::ClassroomController(Classroom& classroom, MainWindow& window)
    : QObject(&window.workbench()), m_classroom(classroom), m_window(window),
      m_taskAction(new QAction(themeIcon("classroom/task"), tr("Task"), this))
{
    m_taskAction->setCheckable(true);
    connect(m_taskAction, &QAction::enabledChanged, window.workbench().addToTabRow(m_taskAction, "task"),
            &QWidget::setVisible);
    connect(m_taskAction, &QAction::toggled, this, &ClassroomController::showTask);

    addCoach();
    m_courseButton = namedButton("course", tr("Course"), Role::Quiet, "classroom/task");
    connect(m_courseButton, &QPushButton::clicked, this, &ClassroomController::showList);
    window.workbench().notes().addToHeader(m_courseButton);
    addMenu();
    addLearnerButton();
    connect(&window.session(), &Session::started, this, &ClassroomController::followMode);
    followMode();
}

void ClassroomController::addCoach()
{
    m_coach = new CoachPanel(m_window.workbench());
    m_window.workbench().addUnderEditor(m_coach);
    keepFocusOff(m_window.workbench().addToTabRow(m_coach->action(), "coach"));
    m_window.workbench().addAction(m_coach->action());
    connect(&m_window.session(), &Session::started, m_coach, &QWidget::hide);
}

void ClassroomController::addMenu()
{
    QMenu* menu = m_window.topBar().addMenu(tr("Classroom"));
    menu->addAction(tr("Exercises…"), Qt::CTRL | Qt::Key_E, this, &ClassroomController::showList);
    menu->addAction(tr("Open an Exercise…"), this, &ClassroomController::chooseExercise);
    menu->addSeparator();
    m_lessonActions = {
        m_taskAction, menu->addAction(tr("Check My Work"), Qt::Key_F5, this, &ClassroomController::checkWork),
        menu->addAction(tr("Save to Hand In…"), this, &ClassroomController::handIn),
        menu->addAction(tr("Start This Exercise Again…"), this, &ClassroomController::startAgain)};
    menu->addSeparator();
    m_worksheetActions = {menu->addAction(tr("Save a Worksheet…"), this, [this] { saveWorksheet(false); })};
    menu->addAction(tr("Change Who Is Working…"), this, [this] { m_window.learnerCommands().ask(); });
    menu->addSeparator();
    m_makeAction =
        menu->addAction(tr("Make an Exercise from This Project"), this, &ClassroomController::makeExercise);
    Store& shared = m_window.learners().shared();
    const auto addLocked = [&](const QString& text, const std::function<void()>& command) {
        return menu->addAction(
            text, this, [this, &shared, command] { asTeacher(&m_window.workbench(), shared, command); });
    };
    addLocked(tr("Adapt a Bundled Exercise…"), [this] { showAdaptable(); });
    m_worksheetActions.append(
        addLocked(tr("Save a Worksheet with Answers…"), [this] { saveWorksheet(true); }));
    addLocked(tr("Mark a Class…"), [this] { showMarking(); });
    addLocked(tr("Teacher's Restore Points…"), [this] { m_window.restoring().browseTeachers(); });
    menu->addAction(tr("Teacher's Password…"), this,
                    [this, &shared] { changeTeachersPassword(&m_window, shared); });
}

void ClassroomController::addLearnerButton()
{
    QToolButton* button = iconButton("classroom/person", {});
    button->setObjectName("learnerName");
    button->setIcon(themeIcon("classroom/person", themeColours().onAccent));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_window.topBar().addAtEnd(button);
    connect(button, &QToolButton::clicked, this, [this] { m_window.learnerCommands().ask(); });
    const auto refresh = [button, &learners = m_window.learners()] {
        constexpr int widestName = 76;
        const QString name = learners.present().name;
        button->setText(plainMenuText(
            button->fontMetrics().elidedText(name.section(u' ', 0, 0), Qt::ElideRight, widestName)));
        button->setAccessibleName(tr("%1 is working here. Click to change that.").arg(name));
        button->setToolTip(plainToolTip(button->accessibleName()));
        button->setHidden(name.isEmpty());
    };
    connect(&m_window.learnerCommands(), &LearnerCommands::changed, button, refresh);
    refresh();
}

QWidget* ClassroomController::makeGalleryButton()
{
    QPushButton* button = namedButton("exercises", tr("Exercises"), Role::Plain, "classroom/task");
    connect(button, &QPushButton::clicked, this, &ClassroomController::showList);
    return button;
}

void ClassroomController::followMode()
{
    // Later, since one of their buttons may be what asked.
    for (QWidget* old :
         QList<QWidget*>{std::exchange(m_lessonPanel, nullptr), std::exchange(m_authorBar, nullptr)}) {
        if (old) {
            old->hide();
            old->deleteLater();
        }
    }
    if (Lesson* lesson = m_classroom.lesson())
        addLessonPanel(*lesson);
    if (Draft* draft = m_classroom.draft()) {
        m_authorBar = new AuthorBar(*draft);
        m_window.workbench().addUnderEditor(m_authorBar);
        connect(m_authorBar, &AuthorBar::checksRequested, this, &ClassroomController::showChecks);
    }
    for (QAction* action : std::as_const(m_lessonActions))
        action->setEnabled(m_classroom.lesson() != nullptr);
    for (QAction* action : std::as_const(m_worksheetActions))
        action->setEnabled(m_classroom.lesson() || m_classroom.draft()
                           || m_window.session().work().origin().example);
    const std::optional<Example>& example = m_window.session().work().origin().example;
    m_courseButton->setVisible(example && std::ranges::any_of(courseLessons(), [&](const CourseLesson& part) {
                                   return std::ranges::count(part.stops, example->name, &CourseStop::name)
                                          > 0;
                               }));
    m_makeAction->setEnabled(m_classroom.draft() == nullptr);
    m_taskAction->setChecked(true);
    showTask();
}

void ClassroomController::addLessonPanel(Lesson& lesson)
{
    m_lessonPanel = new LessonPanel(lesson);
    m_window.workbench().readingBand().addPanel(m_lessonPanel);
    connect(m_lessonPanel, &LessonPanel::listRequested, this, &ClassroomController::showList);
    connect(m_lessonPanel, &LessonPanel::handInRequested, this, &ClassroomController::handIn);
    connect(&lesson, &Lesson::changed, this, [this, &lesson] {
        if (lesson.isChecking()) {
            m_taskAction->setChecked(true);
            m_coach->hide();
        }
        showTask();
    });
    connect(&lesson, &Lesson::replayed, this, [this](const QList<Watch>& watches, qint64 frame) {
        m_window.lab().pointOut(watches, frame);
        showToast(&m_window, tr("This is the check's own run. The green flag brings yours back."));
    });
    connect(&lesson, &Lesson::advised, m_coach, &CoachPanel::pointAt);
    new StepWatcher(lesson, m_window.lab(), m_lessonPanel);
    connect(&lesson, &Lesson::keepingFailed, this,
            [this](const QString& why) { showError(&m_window, tr("Your work is not being kept"), why); });
}

void ClassroomController::showTask()
{
    Workbench& workbench = m_window.workbench();
    const bool showsTask = m_lessonPanel && m_taskAction->isChecked();
    if (m_lessonPanel)
        m_lessonPanel->setVisible(showsTask);
    if (const QString opcode = showsTask ? m_lessonPanel->pointedOpcode() : QString();
        opcode != m_pointedOpcode)
        workbench.codeEditor().pointAtPaletteBlock(m_pointedOpcode = opcode);
}

void ClassroomController::showList()
{
    m_window.files().finishTyping();
    auto* list = new ExerciseList(m_classroom.store(), ExerciseList::Purpose::Doing, &m_window.workbench());
    connect(list, &ExerciseList::chosen, this, &ClassroomController::beginLesson);
    connect(list, &ExerciseList::exampleChosen, &m_window.files(), &FileCommands::openExample);
    connect(list, &ExerciseList::fileRequested, this, &ClassroomController::chooseExercise);
    list->open();
}

void ClassroomController::showAdaptable()
{
    auto* list =
        new ExerciseList(m_classroom.store(), ExerciseList::Purpose::Adapting, &m_window.workbench());
    connect(list, &ExerciseList::chosen, this, [this](const Exercise& exercise) {
        m_window.files().confirmLeaving([this, exercise] {
            m_classroom.beginDraft(Draft::adapted(exercise));
            showChecks();
        });
    });
    list->open();
}

void ClassroomController::chooseExercise()
{
    chooseFile(&m_window, tr("Open an Exercise"), {tr("Exercises"), {exerciseEnding}},
               [this](const UserFile& file) { m_window.files().open(file); });
}

void ClassroomController::beginLesson(const Exercise& exercise)
{
    m_window.files().confirmLeaving(
        [this, exercise] { m_window.files().reportOpening(m_classroom.beginLesson(exercise)); });
}

void ClassroomController::startAgain()
{
    const Question question{.title = tr("Start this exercise again?"),
                            .text = tr("Your blocks for it will be thrown away."),
                            .yes = tr("Start Again"),
                            .isDangerous = true};
    if (!m_classroom.lesson()->claim())
        return beginLesson(
            m_classroom.lesson()->exercise()); // Somebody else's work is not ours to throw away.
    askQuestion(&m_window, question, [this] {
        m_window.restoring().keeper().keep(); // For a change of mind.
        m_window.files().reportOpening(
            m_classroom.beginLesson(m_classroom.lesson()->exercise(), Classroom::From::Starter));
    });
}

void ClassroomController::checkWork()
{
    m_window.files().finishTyping();
    m_classroom.lesson()->check();
}

void ClassroomController::handIn()
{
    m_window.files().saveAs();
}

void ClassroomController::saveWorksheet(bool isForTeacher)
{
    const WorksheetCopy copy = isForTeacher ? WorksheetCopy::Teachers : WorksheetCopy::Learners;
    const Work& work = m_window.session().work();
    QString page;
    if (const Lesson* lesson = m_classroom.lesson()) {
        // A lesson's own copy has no answers.
        const QString& id = lesson->exercise().id;
        const Result<Exercise> whole =
            bundledExerciseNames().contains(id) ? loadBundledExercise(id) : lesson->exercise();
        page = worksheetOf(whole ? *whole : lesson->exercise(), copy);
    } else {
        page = m_classroom.draft() ? worksheetOf(m_classroom.draft()->exercise(), copy)
                                   : worksheetOf(work.origin().example.value(), copy);
    }
    saveFileAs(&m_window,
               {.title = tr("Save the Worksheet"),
                .type = {tr("Web pages"), {"html"}},
                .name = isForTeacher ? tr("%1, with answers").arg(work.name()) : work.name(),
                .bytes = page.toUtf8()},
               [&window = m_window](const UserFile& saved) {
                   showToast(&window, tr("Saved \"%1\". Open it in a browser to print it.").arg(saved.name));
               });
}

void ClassroomController::makeExercise()
{
    m_window.files().finishTyping();
    Session& session = m_window.session();
    const Document& document = session.document();
    m_classroom.beginDraft(
        Draft::exerciseFrom(document.enclosure()(document.snapshot()), session.work().name()));
    showChecks();
}

void ClassroomController::showChecks()
{
    m_classroom.draft()->showChecks();
    m_window.workbench().setTab(Workbench::Tab::Code);
    m_window.workbench().codeEditor().paletteView().scrollToCategory(checkCategoryId);
}

// The window owns it, so the marks outlast a change of language.
void ClassroomController::showMarking()
{
    auto* marking = m_window.findChild<MarkingWindow*>();
    if (!marking) {
        marking = new MarkingWindow(
            knownExercises(m_classroom.store()), m_window.learners().shared(),
            [&preferences = m_window.preferences()] { return preferences.csvStyle(); }, &m_window);
        // The next learner must not find it open.
        connect(&m_window.learnerCommands(), &LearnerCommands::changed, marking, &QWidget::hide);
        connect(marking, &MarkingWindow::openRequested, &m_window,
                [&window = m_window, marking](const Project& project, const QString& name) {
                    marking->hide();
                    window.files().confirmLeaving([&window, project, name] {
                        window.session().startProject(project, {.name = name});
                        showToast(&window,
                                  tr("\"Mark a Class\" in the Classroom menu brings the marks back."));
                    });
                });
    }
    if (m_classroom.draft())
        marking->offerExercise(m_classroom.draft()->exercise());
    else if (m_classroom.lesson()
             && m_classroom.lesson()->claim()) // A learner's file could bring any checks.
        marking->offerExercise(m_classroom.lesson()->exercise());
    marking->show();
    marking->activateWindow();
}

} // namespace windfall
