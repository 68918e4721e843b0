#include "app/features/window/restore/restore_list.h"
#include "app/platform/disk.h"
#include "app/platform/user_store.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/files/open_project.h"
#include "projects/files/project_file.h"
#include "tests/support/copy_folder.h"
#include "tests/support/window_fixture.h"

#include <QListWidget>

using namespace windfall;
using namespace windfall::gestures;

class RestoreWindowTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void pointIsDueSoonAfterTheFirstChange()
    {
        launch("gravity-direct");
        QTimer* due = keeper().findChild<QTimer*>();
        QVERIFY(!due->isActive());
        renameSprite("Hero");
        QVERIFY(due->isActive());
        QCOMPARE_LE(due->intervalAsDuration(), std::chrono::seconds(30));
        const int timerOfFirstChange = due->timerId();
        renameSprite("Heroine");
        QCOMPARE(due->timerId(), timerOfFirstChange);

        due->start(0);
        settle();
        keeper().finishWriting();
        QCOMPARE(keeper().store().points().size(), 1);
        QVERIFY(readProject(keeper().store().read(keeper().store().points().first())->bytes, {})
                    ->project.spriteNamed("Heroine"));
        QVERIFY(!due->isActive());
    }

    void lostWorkComesBackAndSavesInPlace()
    {
        const QString path = m_folder->filePath("&lt;game.sb3");
        QVERIFY(saveFile(path, *writeProject(*loadExample("gravity-direct"))));
        launch(path);
        renameSprite("Hero");
        cutThePower();
        QVERIFY(openProjectOrExample(path)->project.spriteNamed("Player"));

        launch();
        QVERIFY(messageText().contains("&amp;lt;game"));
        answerMessage("Bring It Back");
        QVERIFY(hasSprite("Hero") && m_window->isWindowModified());

        cutThePower();
        launch();
        QCOMPARE(keeper().store().lostWork().size(), 1);
        answerMessage("Bring It Back");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(openProjectOrExample(path)->project.spriteNamed("Hero"));
        cutThePower();
        launch();
        QCOMPARE(messageText(), QString());
    }

    void workThatWasTurnedDownIsStillInTheList()
    {
        launch("gravity-direct");
        renameSprite("Hero");
        cutThePower();
        launch();
        answerMessage("Not Now");
        launch();
        QCOMPARE(messageText(), QString());
        openFromTheList(0);
        QVERIFY(hasSprite("Hero"));
    }

    void changesThatWereGivenUpAreKeptButNotOffered()
    {
        launch("gravity-direct");
        renameSprite("Hero");
        m_window->close();
        answerMessage("Don't Save");
        launch();
        QCOMPARE(messageText(), QString());
        openFromTheList(0);
        QVERIFY(hasSprite("Hero"));
    }

    void olderPointNeverReplacesANewerFileUnasked()
    {
        const QString path = m_folder->filePath("game.sb3");
        QVERIFY(saveFile(path, *writeProject(*loadExample("gravity-direct"))));
        launch(path);
        renameSprite("Good");
        keeper().catchUp();
        renameSprite("Spoilt");
        press(Qt::Key_S, Qt::ControlModifier);
        openFromTheList(1);
        QVERIFY(hasSprite("Good"));
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(messageText().contains("The file has changed"));
        QVERIFY(openProjectOrExample(path)->project.spriteNamed("Spoilt"));
    }

    void secondWindowIsNotOfferedTheFirstOnesWork()
    {
        launch("gravity-direct");
        renameSprite("First");
        keeper().catchUp();
        keeper().finishWriting();
        std::unique_ptr<MainWindow> first = std::move(m_window);
        launch("gravity-velocity");
        QCOMPARE(messageText(), QString());
        renameSprite("Second");
        cutThePower(std::move(first));
        launch();
        QCOMPARE(keeper().store().lostWork().size(), 2);
    }

    void teachersDraftComesBackWithItsChecks()
    {
        const Exercise exercise = *loadBundledExercise(bundledExerciseNames().first());
        launch();
        m_window->classroom().beginDraft(exercise);
        m_window->classroom().draft()->setTexts({.title = "My own"});
        cutThePower();
        launch();
        answerMessage("I Am the Teacher");
        QVERIFY(m_window->classroom().draft());
        QCOMPARE(m_window->classroom().draft()->exercise().title, "My own");
        QCOMPARE(m_window->classroom().draft()->exercise().checks().size(), exercise.checks().size());
    }

    void lessonIsKeptByTheSameTimerAndIsNeverLost()
    {
        launch();
        QVERIFY(m_window->classroom().beginLesson(*loadBundledExercise("fall-steady")));

        renameSprite("Hero");
        QTimer* due = keeper().findChild<QTimer*>();
        QCOMPARE_LE(due->intervalAsDuration(), std::chrono::seconds(2));
        due->start(0);
        settle();
        QVERIFY(m_window->classroom().store().work("fall-steady")->value().spriteNamed("Hero"));
        cutThePower();
        launch();
        QCOMPARE(messageText(), QString());
    }

    void lessonThatCannotBeKeptAsksToBeSaved()
    {
        QVERIFY(m_store->write("exercises", "in the way"));
        launch();
        QVERIFY(m_window->classroom().beginLesson(*loadBundledExercise("fall-steady")));

        renameSprite("Hero");
        keeper().catchUp();
        QVERIFY(messageText().contains("not being kept"));
        answerMessage("OK");
        QVERIFY(!m_window->close());
    }

    void failureToKeepIsToldOnce()
    {
        QVERIFY(m_store->write("restore-points", "in the way"));
        launch("gravity-direct");
        for (const bool isTold : {true, false}) {
            renameSprite(isTold ? "One" : "Two");
            keeper().catchUp();
            keeper().finishWriting();
            settle();
            QCOMPARE(messageText().contains("not being kept"), isTold);
            if (isTold)
                answerMessage("OK");
        }
    }

    void damagedPointSaysWhatToTry()
    {
        launch("gravity-direct");
        renameSprite("Hero");
        cutThePower();
        launch();
        QVERIFY(m_store->write(keeper().store().points().first().key, "torn"));
        answerMessage("Bring It Back");
        QVERIFY(messageText().contains("older one"));
    }

    // The sample is what version 1.0 left behind: settings, progress, and the restore point of lost work.
    void readsWhatVersionOneKept()
    {
        qputenv("XDG_CONFIG_HOME", m_folder->filePath("config").toLocal8Bit());
        qputenv("XDG_DATA_HOME", m_folder->filePath("data").toLocal8Bit());
        const QString data = m_folder->filePath("data/Windfall/Windfall");
        qputenv("WINDFALL_DATA", data.toLocal8Bit());
        copyWithoutLocks(RESTORE_TESTS_DIR "/version-1/data", data);
        // Where Linux keeps the settings, and where Windows does.
        for (const QString& folder : {m_folder->filePath("config/Windfall"), data}) {
            QVERIFY(makeFolder(folder));
            QVERIFY(QFile::copy(RESTORE_TESTS_DIR "/version-1/Windfall.conf", folder + "/Windfall.conf"));
        }
        const std::unique_ptr<Store> store = openUserStore();
        MainWindow window(*store);
        window.launch();
        reactivate(&window);
        QVERIFY(isHighContrast() && Preferences(*store).hasSmallStage());
        QCOMPARE(Preferences(*store).recentFiles(), {"projects/Kite.sb3"});
        QCOMPARE(interfaceLanguage(), "zh_TW");
        QCOMPARE(window.classroom().store().progress("fall-faster"),
                 (ExerciseProgress{.isBegun = true, .step = 1, .bestScore = 2, .outOf = 4}));

        press(Qt::Key_Return);
        QCOMPARE(window.session().work().name(), "Kite");
        const Project& project = window.session().document().project();
        QCOMPARE(project.spriteNamed("Kite")->scripts.first().blocks.size(), 2);
        QCOMPARE(project.stage().lists.first().items, (ValueList{"north", 3}));
    }

private:
    QString storeFolder() const { return m_store->pathOf("restore-points"); }

    // Once the point that is due has been written.
    void cutThePower(std::unique_ptr<MainWindow> otherWindow = {})
    {
        keeper().catchUp();
        keeper().finishWriting();
        const QTemporaryDir disk;
        copyWithoutLocks(storeFolder(), disk.path());
        m_window.reset();
        otherWindow.reset();
        QVERIFY(QDir(storeFolder()).removeRecursively());
        copyWithoutLocks(disk.path(), storeFolder());
    }

    void openFromTheList(int row)
    {
        chooseFromMenuBar(*m_window, 0, {"Restore Points…"});
        auto* dialog = openDialog<RestoreList>();
        QVERIFY(dialog);
        auto* list = dialog->findChild<QListWidget*>();
        QVERIFY(list->item(row)->text().contains("Today"));
        click(list->viewport(), list->visualItemRect(list->item(row)).center());
        click(*dialog, "openPoint");
        reactivate(m_window.get());
    }

    WorkKeeper& keeper() { return m_window->restoring().keeper(); }
};

QTEST_MAIN(RestoreWindowTest)
#include "restore_window_test.moc"
