#include "app/features/window/main_window.h"
#include "app/features/window/preferences.h"
#include "app/features/window/restore/restore_list.h"
#include "projects/classroom/bundled_exercises.h"
#include "projects/files/disk.h"
#include "projects/files/project_file.h"
#include "tests/support/copy_folder.h"
#include "tests/support/gestures.h"
#include "tests/support/private_settings.h"

#include <QListWidget>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace windfall;
using namespace windfall::gestures;

class RestoreWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        keepSettingsIn(m_folder->path());
        preferences::setLanguage("en");
    }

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
        QVERIFY(openProject(keeper().store().points().first().file)->project.spriteNamed("Heroine"));
        QVERIFY(!due->isActive());
    }

    void lostWorkComesBackAndSavesInPlace()
    {
        const QString path = m_folder->filePath("<b>game.sb3");
        QVERIFY(saveProject(*loadExample("gravity-direct"), path));
        launch(path);
        renameSprite("Hero");
        cutThePower();
        QVERIFY(openProject(path)->project.spriteNamed("Player"));

        launch();
        QVERIFY(messageText().contains("&lt;b&gt;game"));
        answerMessage("Bring It Back");
        QVERIFY(hasSprite("Hero") && m_window->isWindowModified());

        cutThePower();
        launch();
        QCOMPARE(keeper().store().lostWork().size(), 1);
        answerMessage("Bring It Back");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(openProject(path)->project.spriteNamed("Hero"));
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
        QVERIFY(saveProject(*loadExample("gravity-direct"), path));
        launch(path);
        renameSprite("Good");
        keeper().catchUp();
        renameSprite("Spoilt");
        press(Qt::Key_S, Qt::ControlModifier);
        openFromTheList(1);
        QVERIFY(hasSprite("Good"));
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(openDialog<QFileDialog>());
        QVERIFY(openProject(path)->project.spriteNamed("Spoilt"));
    }

    void secondWindowIsNotOfferedTheFirstOnesWork()
    {
        launch("gravity-direct");
        renameSprite("First");
        keeper().catchUp();
        keeper().finishWriting();
        const std::unique_ptr<MainWindow> first = std::move(m_window);
        launch("gravity-velocity");
        QCOMPARE(messageText(), QString());
        renameSprite("Second");
        cutThePower();
        launch();
        QCOMPARE(keeper().store().lostWork().size(), 2);
    }

    void teachersDraftComesBackWithItsChecks()
    {
        const Exercise exercise = *loadBundledExercise(bundledExerciseNames().first());
        launch();
        m_window->classroom().beginDraft(exercise);
        m_window->classroom().draft()->setTexts("My own", "", {});
        cutThePower();
        launch();
        answerMessage("Bring It Back");
        QVERIFY(m_window->classroom().draft());
        QCOMPARE(m_window->classroom().draft()->exercise().title, "My own");
        QCOMPARE(m_window->classroom().draft()->exercise().checks().size(), exercise.checks().size());
    }

    void failureToKeepIsToldOnce()
    {
        QVERIFY(QDir().mkpath(QFileInfo(storeFolder()).path()) && writeFile(storeFolder(), "in the way"));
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
        QVERIFY(writeFile(keeper().store().points().first().file, "torn"));
        answerMessage("Bring It Back");
        QVERIFY(messageText().contains("older one"));
    }

    // The sample is what version 1.0 left behind: settings, progress, and the restore point of lost work.
    void readsWhatVersionOneKept()
    {
        keepSettingsIn(m_folder->filePath("older"));
        QVERIFY(QDir().mkpath(m_folder->filePath("older/Windfall")));
        QVERIFY(QFile::copy(RESTORE_TESTS_DIR "/version-1/Windfall.conf", QSettings().fileName()));
        copyWithoutLocks(RESTORE_TESTS_DIR "/version-1/data",
                         QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
        launch();
        QVERIFY(isHighContrast() && preferences::hasSmallStage());
        QCOMPARE(interfaceLanguage(), "zh_TW");
        QCOMPARE(m_window->classroom().store().progress("fall-faster"),
                 (ExerciseProgress{.isBegun = true, .step = 1, .bestScore = 2, .outOf = 4}));

        press(Qt::Key_Return);
        QCOMPARE(m_window->session().name(), "Kite");
        const Project& project = m_window->session().document().project();
        QCOMPARE(project.spriteNamed("Kite")->scripts.first().blocks.size(), 2);
        QCOMPARE(project.stage().lists.first().items, (QList<Value>{"north", 3}));
    }

private:
    void launch(const QString& project = {})
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1280, 720);
        m_window->launch(project);
        reactivate(m_window.get());
    }

    static QString storeFolder()
    {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/restore-points";
    }

    // Once the point that is due has been written.
    void cutThePower()
    {
        keeper().catchUp();
        keeper().finishWriting();
        const QTemporaryDir disk;
        copyWithoutLocks(storeFolder(), disk.path());
        m_window.reset();
        QVERIFY(QDir(storeFolder()).removeRecursively());
        copyWithoutLocks(disk.path(), storeFolder());
    }

    void renameSprite(const QString& name)
    {
        retype(m_window->findChild<QLineEdit*>("spriteName"), name);
        press(Qt::Key_Return);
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

    RestoreKeeper& keeper() { return m_window->restoring().keeper(); }
    bool hasSprite(const QString& name) { return m_window->session().document().project().spriteNamed(name); }

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;
};

QTEST_MAIN(RestoreWindowTest)
#include "restore_window_test.moc"
