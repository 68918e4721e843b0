#include "app/features/classroom/who_dialog.h"
#include "app/features/window/restore/restore_list.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/disk.h"
#include "tests/app/classroom/classroom_rig.h"

#include <QCheckBox>
#include <QListWidget>

using namespace windfall;
using namespace windfall::gestures;

// A teacher and learners take turns at one computer.
class SharedLoginTest : public QObject, ClassroomRig {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    void quit()
    {
        QVERIFY(m_window->close());
        m_window.reset();
    }

    void giveName(const QString& name)
    {
        reactivate(m_window.get());
        QVERIFY(openDialog<WhoDialog>());
        type(name);
        press(Qt::Key_Return);
        reactivate(m_window.get());
    }

    void openFile(const QString& name)
    {
        press(Qt::Key_O, Qt::ControlModifier);
        answerFileDialog(path(name));
        reactivate(m_window.get());
    }

    qsizetype countRestorePoints(const std::function<void()>& openList)
    {
        openList();
        const qsizetype count = openDialog<RestoreList>()->findChild<QListWidget*>()->count();
        clickButton("closePoints");
        return count;
    }

    qsizetype ownRestorePoints()
    {
        return countRestorePoints([this] { chooseFromMenuBar(*m_window, 0, {"Restore Points…"}); });
    }

    void makeAndHandOut()
    {
        launch();
        clickButton("newProject");
        chooseFromClassroom("Make an Exercise from This Project");
        clickButton("instructions");
        for (const char* text : {"Landing", "Make Pip land.", "Use a loop."}) {
            type(text);
            press(Qt::Key_Tab);
        }
        clickButton("keepInstructions");
        clickButton("handOut");
        QTRY_VERIFY_WITH_TIMEOUT(messageText().contains("The model answer fails"), patienceMs);
        answerMessage("Cancel");
        document().setCurrentSprite(document().project().spriteNamed("Pip")->id);
        stopAtGround(buildEndlessFall());
        reactivate(m_window.get());
        clickButton("handOut");
        QTRY_VERIFY_WITH_TIMEOUT(openDialog<QFileDialog>(), patienceMs);
        answerFileDialog(path("Landing.exercise"));
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(path("own.exercise"));
        quit();
    }

    void handIn(const QString& name)
    {
        chooseFromClassroom("Save to Hand In…");
        answerFileDialog(path(name));
    }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        Learners(*m_store).setOnlyUser(std::nullopt);
    }
    void cleanup() { m_window.reset(); }

    void anExerciseGoesThroughTwoLearnersToAChangedMark()
    {
        QVERIFY(QDir(m_folder->path()).mkdir("class"));
        makeAndHandOut();
        QVERIFY(must(openExercise(path("own.exercise"))).answer
                && !must(openExercise(path("Landing.exercise"))).answer);

        launch();
        QVERIFY(!openDialog<QDialog>() && m_window->files().recentFiles().isEmpty());
        QCOMPARE(ownRestorePoints(), 0);
        openFile("Landing.exercise");
        giveName("Ada Birch");
        QVERIFY(!document().project().spriteNamed("Checks"));
        QVERIFY2(lessonText().contains("Use a loop."), qPrintable(lessonText()));
        stopAtGround(buildEndlessFall());
        reactivate(m_window.get());
        checkWork();
        QVERIFY(lessonText().contains("Well done!"));
        handIn("class/Landing.sb3");
        quit();

        launch();
        giveName("Bo Eze");
        QVERIFY(m_window->files().recentFiles().isEmpty());
        QCOMPARE(ownRestorePoints(), 0);
        openFile("Landing.exercise");
        QCOMPARE(editor().text(), "");
        buildEndlessFall();
        reactivate(m_window.get());
        handIn("class/Landing (1).sb3");
        quit();

        for (const bool isFirstTime : {true, false}) {
            launch();
            clickButton("withoutName");
            openFile("own.exercise");
            MarkingWindow& marking = markFolder(path("class"));
            if (isFirstTime) {
                press(Qt::Key_PageDown);
                retype(marking.findChild<QLineEdit*>("teachersMark"), "0.5");
                click(marking.findChild<QWidget*>("teachersComment"));
                type("Nearly, Bo.");
            }
            click(marking, "saveGradebook");
            answerFileDialog(path(isFirstTime ? "first.csv" : "again.csv"));
            QCOMPARE(
                must(readFile(path(isFirstTime ? "first.csv" : "again.csv"))).sliced(3).replace("\r", ""),
                "learner,id,score,out of,file,problem,comment,other files,It works\n"
                "Ada Birch,,1,1,Landing.sb3,,,,1\n"
                "Bo Eze,,0.5,1,Landing (1).sb3,,\"Nearly, Bo.\",,0\n");
            quit();
        }
    }

    void aHandInOpensAsItsExerciseOnAnotherComputer()
    {
        makeAndHandOut();
        launch();
        openFile("Landing.exercise");
        giveName("Ada Birch");
        buildEndlessFall();
        const QString adas = editor().text();
        reactivate(m_window.get());
        handIn("mine.sb3");
        quit();

        m_store.emplace();
        Learners(*m_store).setOnlyUser(std::nullopt);
        launch();
        openFile("mine.sb3");
        giveName({}); // Hers is filled in.
        QCOMPARE(m_window->learners().present().name, "Ada Birch");
        QCOMPARE(m_window->session().work().name(), "Landing");
        QCOMPARE(editor().text(), adas);
        checkWork();
        QVERIFY(lessonText().contains("Pip stops on Ground"));

        clickButton("learnerName");
        giveName("Bo Eze");
        QVERIFY(!m_window->classroom().lesson());
        openFile("mine.sb3");
        QCOMPARE(m_window->session().work().name(), "Landing, by Ada Birch");
        stopAtGround(editor().block("control_repeat_until"));
        reactivate(m_window.get());
        handIn("copied.sb3");
        QCOMPARE(labelOn(must(readProject(must(readFile(path("copied.sb3"))), {})).project).value().learner,
                 "Ada Birch");
        QVERIFY(!must(m_window->classroom().store().work(lesson().id())));
    }

    void anOlderHandInLeavesNewerWorkAsARestorePoint()
    {
        beginFirstLesson();
        giveName("Ada");
        handIn("early.sb3");
        buildEndlessFall();
        const QString newer = editor().text();
        m_window->restoring().keepEverything();
        m_window.reset();
        for (const Store::Entry& entry : m_store->list("learners")) {
            if (entry.key.contains(u"restore-points"))
                m_store->remove(entry.key);
        }

        launch();
        clickButton("learner");
        openFile("early.sb3");
        QCOMPARE(editor().text(), "");
        chooseFromMenuBar(*m_window, 0, {"Restore Points…"});
        clickButton("openPoint");
        QCOMPARE(editor().text(), newer);
        QVERIFY(m_window->classroom().lesson());
    }

    void workWithoutANameIsThereUntilSomebodyClaimsIt()
    {
        must(ProgressStore(*m_store).setWork("fall-steady", fallingPlayer("when flag clicked\nshow")));
        beginFirstLesson();
        clickButton("withoutName");
        const QString old = editor().text();
        QVERIFY(old.contains("show"));
        chooseFromClassroom("Change Who Is Working…");
        for (const char* box : {"takeUnnamed", "onlyMe"})
            click(EditorDriver::shown<QCheckBox>(box), QPointF(8, 8));
        click(EditorDriver::shown<QLineEdit>("learnerName"));
        giveName("Ada");
        QCOMPARE(editor().text(), old);
        QVERIFY(!m_window->learners().hasUnnamedExercises());
        quit();
        beginFirstLesson();
        QVERIFY(!openDialog<QDialog>());
        QCOMPARE(editor().text(), old);
    }

    void aPasswordGuardsTheTeachersCommands()
    {
        makeAndHandOut();
        launch();
        chooseFromClassroom("Teacher's Password…");
        for (const Qt::Key after : {Qt::Key_Tab, Qt::Key_Return}) {
            type("apple");
            press(after);
        }
        reactivate(m_window.get());
        QVERIFY(countRestorePoints([this] {
                    chooseFromClassroom("Teacher's Restore Points…");
                    for (const char* password : {"pear", "apple"}) {
                        QVERIFY(!openDialog<RestoreList>());
                        type(password);
                        press(Qt::Key_Return);
                    }
                    reactivate(m_window.get());
                })
                > 0);
    }
};

int main(int argc, char** argv)
{
    return runMarkingTest<SharedLoginTest>(argc, argv);
}
#include "shared_login_test.moc"
