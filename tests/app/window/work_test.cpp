// Saving a project, a lesson or a draft, from one window or from two.

#include "app/platform/disk.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/disk.h"
#include "projects/files/open_project.h"
#include "tests/support/classroom_fixtures.h"
#include "tests/support/window_fixture.h"

#include <QLabel>

using namespace windfall;
using namespace windfall::gestures;

class WorkTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void fileThatAnotherWindowSavedIsNotReplacedUnasked_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("a project") << "game.sb3";
        QTest::newRow("a teacher's copy") << "task.exercise";
    }
    void fileThatAnotherWindowSavedIsNotReplacedUnasked()
    {
        QFETCH(QString, name);
        const QString path = write(name);
        launch(path);
        std::unique_ptr<MainWindow> other = std::move(m_window);
        launch(path);
        renameSprite("First");
        save();
        const QByteArray first = must(readFile(path));

        std::swap(m_window, other);
        reactivate(m_window.get());
        renameSprite("Second");
        save();
        QVERIFY(messageText().contains("another window"));
        answerMessage("Cancel");
        QVERIFY(m_window->isWindowModified());
        save();
        answerMessage("Save as a New File…");
        answerFileDialog(m_folder->filePath("second " + name));
        QVERIFY(!m_window->isWindowModified());
        QCOMPARE(must(readFile(path)), first);
    }

    void changedFileIsReplacedOnceThatIsAskedFor()
    {
        const QString path = write("game.sb3");
        launch(path);
        must(saveFile(path, "something else"));
        renameSprite("Hero");
        save();
        answerMessage("Replace");
        renameSprite("Heroine");
        save();
        QCOMPARE(messageText(), QString());
        QVERIFY(must(openProjectOrExample(path)).project.spriteNamed("Heroine"));
    }

    void openingTheOpenFileShowsWhatWasSavedOnTheWay()
    {
        const QString path = write("game.sb3");
        launch(path);
        renameSprite("Hero");
        open(path);
        answerMessage("Save");
        QVERIFY(hasSprite("Hero"));
    }

    void exerciseIsOpenInOneWindowAtATime()
    {
        beginLesson();
        renameSprite("First");
        std::unique_ptr<MainWindow> first = std::move(m_window);
        beginLesson();
        QVERIFY(messageText().contains("another window"));
        QVERIFY(!m_window->classroom().lesson());

        QVERIFY(first->close());
        first.reset();
        beginLesson();
        QVERIFY(hasSprite("First"));
    }

    void fileToHandInGoesStaleWithTheNextEdit()
    {
        const QString path = m_folder->filePath("Ada.sb3");
        beginLesson();
        renameSprite("Early");
        QVERIFY(!m_window->isWindowModified());
        chooseFromMenuBar(*m_window, classroomMenu, {"Save to Hand In…"});
        answerFileDialog(path);
        renameSprite("Late");
        m_window->files().finishTyping(); // The work is kept.
        QVERIFY(m_window->isWindowModified());
        QVERIFY(m_window->findChild<QLabel*>("projectName")->text().contains("hand in"));

        m_window->close();
        answerMessage("Save");
        QVERIFY(must(openProjectOrExample(path)).project.spriteNamed("Late"));
        beginLesson();
        QVERIFY(!m_window->isWindowModified());
    }

    void fileToHandInStaysStaleOverALaunch()
    {
        beginLesson();
        save();
        answerFileDialog(m_folder->filePath("Ada.sb3"));
        beginLesson();
        renameSprite("Late");
        QVERIFY(m_window->close());
        beginLesson();
        QVERIFY(hasSprite("Late") && m_window->isWindowModified());
    }

    void draftSavedUnderAnotherNameIsAnotherExercise()
    {
        const QString path = write("task.exercise");
        const QString copy = m_folder->filePath("harder.exercise");
        launch(path);
        saveAs(copy);
        const QString id = must(openExercise(copy)).id;
        QVERIFY(id != must(openExercise(path)).id);
        QCOMPARE(m_window->classroom().draft()->exercise().id, id);

        renameSprite("Corrected");
        save();
        QCOMPARE(must(openExercise(copy)).id, id);
        QVERIFY(QFile::remove(copy)); // Spares the dialog's question.
        saveAs(copy);
        QCOMPARE(must(openExercise(copy)).id, id);
    }

    void twoCopiesOfABundledExerciseAreTwoExercises()
    {
        const auto idOfCopy = [this](const QString& name) {
            const QString path = m_folder->filePath(name);
            must(saveFile(path, must(writeExercise(must(loadBundledExercise("fall-steady"))))));
            launch(path);
            return m_window->classroom().draft()->exercise().id;
        };
        QVERIFY(idOfCopy("easy.exercise") != idOfCopy("hard.exercise"));
        QCOMPARE(idOfCopy("easy.exercise"), idOfCopy("easy.exercise"));
    }

    void fileOpenedAfterUntouchedUnsavedWorkCountsAsSaved()
    {
        launch("gravity-direct");
        chooseFromMenuBar(*m_window, classroomMenu, {"Make an Exercise from This Project"});
        QVERIFY(m_window->isWindowModified());
        open(write("task.exercise"));
        answerMessage("Don't Save");
        QVERIFY(!m_window->isWindowModified());
        QVERIFY(m_window->close());
    }

    void draftStaysUnsavedOnItsOtherSide()
    {
        launch(write("task.exercise"));
        renameSprite("Hero");
        click(*m_window, "starter");
        QVERIFY(m_window->isWindowModified());
        save();
        click(*m_window, "modelAnswer");
        QVERIFY(!m_window->isWindowModified());
    }

    void exerciseIsKnownByItsContent()
    {
        const QString renamed = m_folder->filePath("task.exercise.zip");
        QVERIFY(QFile::rename(write("task.exercise"), renamed));
        launch(renamed);
        QVERIFY(m_window->classroom().draft());
    }

private:
    // A project or a teacher's copy, by the name's ending.
    QString write(const QString& name)
    {
        Exercise exercise = must(loadBundledExercise("fall-steady"));
        exercise.id = "a teacher's own";
        const QString path = m_folder->filePath(name);
        must(saveFile(
            path, must(name.endsWith(".sb3") ? writeProject(exercise.starter) : writeExercise(exercise))));
        return path;
    }

    void beginLesson()
    {
        launch();
        click(*m_window, "exercises");
        reactivate(m_window.get());
        click(*m_window, "fall-steady");
        reactivate(m_window.get());
    }

    static void save() { press(Qt::Key_S, Qt::ControlModifier); }

    static void saveAs(const QString& path)
    {
        press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        answerFileDialog(path);
    }

    static void open(const QString& path)
    {
        press(Qt::Key_O, Qt::ControlModifier);
        answerFileDialog(path);
    }
};

QTEST_MAIN(WorkTest)
#include "work_test.moc"
