#include "app/features/classroom/class_table.h"
#include "app/features/classroom/lesson_panel.h"
#include "app/features/classroom/marking_window.h"
#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/window/main_window.h"
#include "app/features/window/preferences.h"
#include "app/features/window/top_bar.h"
#include "app/features/window/workbench.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/disk.h"
#include "tests/support/classroom_fixtures.h"
#include "tests/support/editor_driver.h"
#include "tests/support/gestures.h"
#include "tests/support/temporary_store.h"

#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QTemporaryDir>

using namespace windfall;
using namespace windfall::gestures;

// Marking happens in other processes, so these tests do wait for it.
class ClassroomWindowTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;

    void launch()
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(*m_store);
        m_window->resize(1280, 720);
        m_window->session().document().player().useManualClock();
        m_window->launch();
        activate(*m_window);
    }

    Document& document() { return m_window->session().document(); }
    Lesson& lesson() { return *m_window->classroom().lesson(); }
    EditorDriver editor() { return EditorDriver(m_window->workbench().codeEditor()); }

    void clickButton(const QString& name)
    {
        click(EditorDriver::shown<QAbstractButton>(name));
        reactivate(m_window.get());
    }

    void chooseFromClassroom(const QString& item)
    {
        auto* bar = m_window->findChild<QMenuBar*>();
        const QList<QAction*> menus = bar->actions();
        click(bar, bar->actionGeometry(*std::ranges::find(menus, "Classroom", &QAction::text)).center());
        chooseFromMenu(item);
        reactivate(m_window.get());
    }

    void beginFirstLesson()
    {
        launch();
        clickButton("exercises");
        clickButton("fall-steady");
    }

    void checkWork()
    {
        clickButton("checkWork");
        QTRY_VERIFY_WITH_TIMEOUT(!lesson().isChecking(), patienceMs);
        settle();
    }

    QString lessonText()
    {
        QString text;
        for (const QLabel* label : EditorDriver::shown<LessonPanel>()->findChildren<QLabel*>())
            text += label->isVisible() ? label->text() + u'\n' : QString();
        return text;
    }

    // Returns the loop, which does not look for the ground yet.
    BlockId buildEndlessFall()
    {
        EditorDriver user = editor();
        const BlockId flag = user.add("event_whenflagclicked", {40, 40});
        BlockId loop = user.add("control_repeat_until", user.below(flag));
        user.enter({user.add("motion_changeyby", user.inside({loop, "SUBSTACK"})), "DY"}, "-5");
        return loop;
    }

    void stopAtGround(const BlockId& loop)
    {
        EditorDriver user = editor();
        user.enter(
            {user.add("sensing_touchingobject", user.inside({loop, "CONDITION"})), "TOUCHINGOBJECTMENU"},
            "Ground");
    }

    void authorAndHandOut(const QString& path)
    {
        clickButton("newProject");
        chooseFromClassroom("Make an Exercise from This Project");
        EditorDriver user = editor();
        const BlockId expectation = user.block("checks_expectEventually");
        const BlockId touches = user.add("checks_touches", user.inside({expectation, "CONDITION"}));
        user.enter({touches, "SPRITE"}, "Pip");
        user.enter({touches, "OTHER"}, "Ground");
        user.enter({expectation, "FRAMES"}, "90");
        user.enter({expectation, "GOAL"}, "Pip lands");
        reactivate(m_window.get());
        clickButton("instructions");
        for (const char* text : {"Landing", "Make Pip land.", "Use a loop."}) {
            type(text);
            press(Qt::Key_Tab);
        }
        clickButton("keepInstructions");
        QCOMPARE(m_window->session().work().name(), "Landing");

        clickButton("handOut");
        QTRY_VERIFY_WITH_TIMEOUT(messageText().contains("The model answer fails"), patienceMs);
        answerMessage("Cancel");
        document().setCurrentSprite(document().project().spriteNamed("Pip")->id);
        stopAtGround(buildEndlessFall());
        reactivate(m_window.get());
        clickButton("starter");
        QVERIFY(document().currentSprite().scripts.isEmpty());
        clickButton("handOut");
        QTRY_VERIFY_WITH_TIMEOUT(openDialog<QFileDialog>(), patienceMs);
        answerFileDialog(path);
    }

    QTemporaryDir m_folder;
    std::optional<TemporaryStore> m_store;
    std::unique_ptr<MainWindow> m_window;

private Q_SLOTS:
    void init() { m_store.emplace(); }
    void cleanup() { m_window.reset(); }

    void anExerciseIsMadeHandedOutSolvedAndMarked()
    {
        const QString handout = m_folder.filePath("Landing.exercise");
        const QString teachersCopy = m_folder.filePath("own.exercise");
        QVERIFY(QDir(m_folder.path()).mkdir("class"));
        launch();
        authorAndHandOut(handout);
        QVERIFY(m_window->isWindowModified());
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(teachersCopy);
        QVERIFY(!m_window->isWindowModified());
        QVERIFY(must(openExercise(teachersCopy)).answer);
        QVERIFY(!must(openExercise(handout)).answer);

        chooseFromClassroom("Open an Exercise…");
        answerFileDialog(handout);
        QVERIFY(!document().catalogue().category("checks") && !document().project().spriteNamed("Checks"));
        QVERIFY(lessonText().contains("Landing\n") && lessonText().contains("Use a loop."));
        chooseFromClassroom("Save to Hand In…");
        answerFileDialog(m_folder.filePath("class/idle.sb3"));
        stopAtGround(buildEndlessFall());
        reactivate(m_window.get());
        checkWork();
        QVERIFY(lessonText().contains("Well done!"));
        clickButton("handIn");
        answerFileDialog(m_folder.filePath("class/solved.sb3"));

        chooseFromClassroom("Mark a Class…");
        auto* marking = EditorDriver::shown<MarkingWindow>();
        activate(*marking);
        click(*marking, "markFolder");
        answerFileDialog(m_folder.filePath("class"));
        QTRY_VERIFY_WITH_TIMEOUT(marking->markedFiles().size() == 2 && !marking->isMarking(), patienceMs);
        settle();
        click(*marking, "saveCsv");
        answerFileDialog(m_folder.filePath("marks.csv"));
        QCOMPARE(must(readFile(m_folder.filePath("marks.csv"))).sliced(3).replace("\r", ""),
                 "file,score,out of,problem,It works\nidle.sb3,0,1,,0\nsolved.sb3,1,1,,1\n");
        auto* table = marking->findChild<ClassTable*>();
        click(table->viewport(), table->visualItemRect(table->topLevelItem(1)).center());
        click(*marking, "openSubmission");
        QCOMPARE(m_window->session().work().name(), "solved");
        QVERIFY(!m_window->classroom().lesson());
    }

    void eachStepPointsAtItsBlock()
    {
        beginFirstLesson();
        const PaletteView& palette = editor().palette();
        QCOMPARE(palette.pointedAt(), palette.blockFor("event_whenflagclicked"));
        clickButton("nextStep");
        QCOMPARE(palette.pointedAt(), palette.blockFor("motion_gotoxy"));
        clickButton("showSprites");
        QVERIFY(m_window->workbench().spritePane().isVisible());
        clickButton("task");
        QVERIFY(lessonText().contains("2 of 6"));
    }

    void aMissIsExplainedHintedAndShown()
    {
        beginFirstLesson();
        checkWork();
        QVERIFY(lessonText().contains("Player falls after the green flag")
                && lessonText().contains("steps above Ground"));
        for (int hints = 0; hints < 3; ++hints) {
            QCOMPARE(lessonText().count("Hint:"), hints);
            clickButton("hint");
        }
        QVERIFY(!EditorDriver::shown<QPushButton>("hint")->isEnabled());

        buildEndlessFall();
        reactivate(m_window.get());
        QVERIFY(!EditorDriver::shown<QPushButton>("showMe")->isEnabled());
        checkWork();
        const auto groundY = [this] { return document().world().spriteNamed("Ground")->pose.y; };
        const double ownY = groundY();
        clickButton("showMe");
        QVERIFY(m_window->lab().isOpen());
        QCOMPARE(m_window->lab().frame(), lesson().verdict()->results.last().frame);
        QCOMPARE(m_window->lab().watches().first().name(), "Player.y");
        QVERIFY(groundY() != ownY);
        clickButton("greenFlag");
        QCOMPARE(groundY(), ownY);
        QVERIFY(document().player().runtime().isRunning());
    }

    void workAndProgressOutlastTheLaunch()
    {
        beginFirstLesson();
        const BlockId loop = buildEndlessFall();
        reactivate(m_window.get());
        checkWork();
        stopAtGround(loop);
        const QString scripts = editor().text();
        QVERIFY(m_window->close());

        beginFirstLesson();
        QCOMPARE(editor().text(), scripts);
        QCOMPARE(m_window->classroom().store().progress("fall-steady").bestScore, 2);
        chooseFromClassroom("Start This Exercise Again…");
        answerMessage("Start Again");
        QCOMPARE(editor().text(), "");
    }

    void aLessonGoesOnInAnotherLanguage()
    {
        beginFirstLesson();
        checkWork();
        Preferences(*m_store).setLanguage("zh_TW");
        Q_EMIT m_window->topBar().preferencesChanged();
        reactivate(m_window.get());
        clickButton("hint");
        QVERIFY(lessonText().contains("Player 會落下") && lessonText().contains("當綠旗被點擊"));
    }

    void handOutSparesTheTeachersOwnCopy()
    {
        const QString own = m_folder.filePath("spared.exercise");
        launch();
        m_window->classroom().beginDraft(must(loadBundledExercise("fall-steady")));
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(own);
        click(m_window->findChild<QLabel*>("toast")); // It lies over the button.
        clickButton("handOut");
        QTRY_VERIFY_WITH_TIMEOUT(openDialog<QFileDialog>(), patienceMs);
        answerFileDialog(m_folder.filePath("spared"));
        QVERIFY(messageText().contains("your own copy"));
        QVERIFY(must(openExercise(own)).answer);
    }

    void markingCanBeCancelled()
    {
        launch();
        const UserFile file{"one.sb3", must(writeProject(fallingPlayer("")))};
        chooseFromClassroom("Mark a Class…");
        auto* marking = EditorDriver::shown<MarkingWindow>();
        activate(*marking);
        marking->mark(submissionsInFiles(QList<UserFile>(500, file)));
        QTRY_VERIFY_WITH_TIMEOUT(!marking->markedFiles().isEmpty(), patienceMs);
        click(*marking, "cancelMarking");
        QVERIFY(!marking->isMarking() && marking->markedFiles().size() < 500);
    }
};

int main(int argc, char** argv)
{
    return runMarkingTest<ClassroomWindowTest>(argc, argv);
}
#include "classroom_window_test.moc"
