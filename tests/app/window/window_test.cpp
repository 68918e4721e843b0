#include "app/features/stage/stage_view.h"
#include "app/features/window/files/project_notices.h"
#include "app/features/window/gallery/gallery.h"
#include "app/features/window/notes_panel.h"
#include "app/features/window/workbench.h"
#include "app/platform/disk.h"
#include "blocks/language/interface_language.h"
#include "projects/files/disk.h"
#include "projects/files/open_project.h"
#include "projects/files/project_file.h"
#include "tests/support/sb_writer.h"
#include "tests/support/stage_rig.h"
#include "tests/support/window_fixture.h"

#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QTabBar>

using namespace windfall;
using namespace windfall::gestures;

class WindowTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void exampleFromTheGalleryPlaysWithTheKeys()
    {
        launch();
        QVERIFY(m_window->findChild<Gallery*>()->isVisible());
        click(*m_window, "gravity-velocity");
        QVERIFY(m_window->workbench().notes().isVisible());
        QVERIFY(m_window->workbench().notes().findChild<QScrollArea*>()->height() > 60);
        QVERIFY(m_window->windowTitle().startsWith(findExample("gravity-velocity")->title.in("en")));

        click(*m_window, "greenFlag");
        document().player().runFrames(1);
        const Pose start = pose("Player");
        QTest::keyPress(keyboardOwner(), Qt::Key_Right);
        document().player().runFrames(15);
        QVERIFY(pose("Player").x > start.x);
        QVERIFY(pose("Player").y < start.y);
        QVERIFY(!m_window->isWindowModified());
    }

    void keysReachTheProjectAfterAClickInTheWorkspace()
    {
        launch(write("keys.txt", "when [space v] key pressed\nchange x by (3)"));
        click(m_window.get(), {700, 500});
        press(Qt::Key_Space);
        document().player().runFrames(1);
        QCOMPARE(pose("Sprite1").x, 3);
    }

    void galleryHoldsTheRunUntilTheWayBack()
    {
        launch(write("walk.txt", "when flag clicked\nforever\nchange x by (1)"));
        press(Qt::Key_Return, Qt::ControlModifier);
        click(*m_window, "home");
        document().player().runFrames(5);
        click(*m_window, "back");
        document().player().runFrames(2);
        QCOMPARE(pose("Sprite1").x, 2);
    }

    void galleryKeepsTheProjectOutOfReach()
    {
        launch("gravity-direct");
        renameSprite("Hero");
        click(*m_window, "home");
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_F11);
        QCOMPARE(document().currentSprite().name, "Hero");
        QVERIFY(!m_window->isFullScreen());
    }

    void notesCloseAndComeBack()
    {
        launch("gravity-direct");
        click(*m_window, "closeNotes");
        QVERIFY(m_window->workbench().notes().isHidden());
        click(*m_window, "notes");
        QVERIFY(m_window->workbench().notes().isVisible());
        press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(m_window->workbench().notes().isHidden());
    }

    void opensAFileWhosePathIsTypedKeyByKey()
    {
        const QString path = write("typed.txt", "show");
        QVERIFY(m_store->write("settings/files/lastFolder", m_folder->path().toUtf8()));
        launch();
        press(Qt::Key_O, Qt::ControlModifier);
        auto* dialog = openDialog<QFileDialog>();
        QVERIFY(dialog);
        reactivate(m_window.get());
        auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
        for (const QChar letter : path) {
            field->clearFocus(); // Without the focus, Qt leaves the folders on the way selected.
            QTest::keyClicks(field, QString(letter));
        }
        QCOMPARE(dialog->selectedFiles(), {path});
        QTest::keyClick(field, Qt::Key_Return);
        reactivate(m_window.get());
        QVERIFY(m_window->windowTitle().startsWith("typed"));
    }

    void savesInPlaceAndReopensFromTheRecentFiles()
    {
        const QString path = m_folder->filePath("我的 game & more.sb3");
        launch("gravity-direct");
        renameSprite("Hero");
        QVERIFY(m_window->isWindowModified());
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(path);
        QVERIFY(!m_window->isWindowModified());

        retype(m_window->findChild<QLineEdit*>("spriteName"), "Still typing");
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!QApplication::activeModalWidget());

        launch();
        chooseFromMenuBar(*m_window, fileMenu, {"Open Recent", "我的 game && more.sb3"});
        QVERIFY(document().project().spriteNamed("Still typing"));
    }

    void aProjectOfScratch1IsSavedBesideItsFile()
    {
        fixtures::SbWriter sb;
        const QByteArray old = sb.file({}, {sb.sprite({})});
        QVERIFY(saveFile(m_folder->filePath("old.sb"), old));
        launch(m_folder->filePath("old.sb"));
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(m_folder->filePath("old"));
        QCOMPARE(*readFile(m_folder->filePath("old.sb")), old);
        QVERIFY(openProjectOrExample(m_folder->filePath("old.sb3"))->project.spriteNamed("Cat"));
    }

    void fileDialogStartsWhereTheLastOneEnded()
    {
        launch("gravity-direct");
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(m_folder->filePath("game.sb3"));
        launch();
        press(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(openDialog<QFileDialog>()->directory().path(), m_folder->path());
    }

    void undoAndRedoHaveButtonsAndKeys()
    {
        launch("gravity-direct");
        renameSprite("Hero");
        click(*m_window, "undo");
        QCOMPARE(document().currentSprite().name, "Player");
        QVERIFY(!m_window->isWindowModified());
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(document().currentSprite().name, "Hero");
    }

    void failedSaveKeepsTheWorkOpenAndOffersAnotherPlace()
    {
        QTemporaryDir stick;
        launch("gravity-direct");
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(stick.filePath("work.sb3"));
        renameSprite("Hero");
        QVERIFY(stick.remove());

        m_window->close();
        answerMessage("Save");
        QVERIFY(messageText().contains("work.sb3"));
        QVERIFY(m_window->isVisible() && m_window->isWindowModified());
        answerMessage("Save Somewhere Else…");
        answerFileDialog(m_folder->filePath("rescued.sb3"));
        QVERIFY(!m_window->isVisible());
        QVERIFY(openProjectOrExample(m_folder->filePath("rescued.sb3"))->project.spriteNamed("Hero"));
    }

    void closingOrReplacingWithChangesAsksFirst()
    {
        launch("gravity-direct");
        renameSprite("Hero");
        m_window->close();
        answerMessage("Cancel");
        QVERIFY(m_window->isVisible());
        press(Qt::Key_N, Qt::ControlModifier);
        answerMessage("Cancel");
        QCOMPARE(document().currentSprite().name, "Hero");
        dropFile(m_window.get(), {10, 10}, write("dropped.TXT", "//@ sprite Dropped"));
        answerMessage("Don't Save");
        QCOMPARE(document().currentSprite().name, "Dropped");
        QVERIFY(m_window->close());
    }

    void fileThatIsNoProjectLeavesTheOpenOne()
    {
        const QString path = write("&lt;holiday.sb3", "no project");
        launch("gravity-direct");
        press(Qt::Key_O, Qt::ControlModifier);
        answerFileDialog(path);
        QVERIFY(messageText().contains("&amp;lt;holiday.sb3"));
        QVERIFY(document().project().spriteNamed("Player"));

        launch(path);
        QVERIFY(messageText().contains("holiday.sb3"));
        QVERIFY(m_window->findChild<Gallery*>()->isVisible());
    }

    void nameWithADotStillGetsItsEnding()
    {
        const QString taken = write("level 1.2.sb3", "another project");
        launch("gravity-direct");
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(m_folder->filePath("level 1.2"));
        QCOMPARE(*readFile(taken), "another project");
        answerMessage("Replace");
        QVERIFY(openProjectOrExample(taken));
    }

    void messageHasRoomForAllItsText()
    {
        launch(write("a project with rather a long name.sb3", "no project"));
        const auto* label = openDialog<QMessageBox>()->findChild<QLabel*>("qt_msgbox_label");
        QVERIFY(label->wordWrap() ? label->height() >= label->heightForWidth(label->width())
                                  : label->width() >= label->sizeHint().width());
    }

    void textFileIsNeverSavedOver()
    {
        launch(write("script.txt", "move (10) steps"));
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(openDialog<QFileDialog>());
        QCOMPARE(QFileInfo(openDialog<QFileDialog>()->selectedFiles().first()).fileName(), "script.sb3");
    }

    void oneNoticeNamesWhatDoesNotWork()
    {
        Project project = projectOfLines({"//@ sprite Ball", "move (1) steps", "move (2) steps"});
        for (Block& block : project.sprites[1].scripts[0].blocks)
            block.opcode = "videoSensing_videoToggle";
        project.sprites[1].costumes.append(Costume("torn", Asset::fromBytes("no picture", "png"), QPointF()));
        QVERIFY(saveFile(m_folder->filePath("odd.sb3"), *writeProject(project)));
        launch(m_folder->filePath("odd.sb3"));
        const NoticeBar& notices = m_window->workbench().notices();
        while (m_window->notices().isChecking())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCOMPARE(notices.lines().size(), 2);
        QVERIFY(notices.lines()[0].contains("Video Sensing") && notices.lines()[1].contains("torn"));
        press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(notices.isHidden());
    }

    void endlessRecursionIsReported()
    {
        launch(write("deep.txt", "define dive :: warp\ndive\nmove (1) steps\n\nwhen flag clicked\ndive"));
        click(*m_window, "greenFlag");
        document().player().runFrames(30);
        QVERIFY(m_window->workbench().notices().isVisible());
        QCOMPARE(m_window->workbench().notices().lines(), document().player().runtime().problems());
    }

    // On the wall clock, since it is the Player's slices of real time that must let the click through.
    void stopSignEndsAnEndlessLoopWithoutScreenRefresh()
    {
        m_window = std::make_unique<MainWindow>(*m_store);
        m_window->launch(
            {.pathOrExample =
                 write("spin.txt",
                       "define spin :: warp\nforever\nchange [n v] by (1)\nend\n\nwhen flag clicked\nspin")});
        activate(*m_window);
        click(*m_window, "greenFlag");
        const Runtime& runtime = document().player().runtime();
        while (!runtime.isInFrame())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QVERIFY(runtime.isRunning());
        click(*m_window, "stopSign");
        while (runtime.isInFrame())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QVERIFY(!runtime.isRunning());
    }

    void stageHasThreeSizesAndSmallIsRemembered()
    {
        launch("gravity-direct");
        const auto stageSize = [this] { return m_window->findChild<StageView*>()->size(); };
        QCOMPARE(stageSize(), QSize(480, 360));
        m_window->resize(1920, 1080);
        settle();
        QCOMPARE(stageSize(), QSize(720, 540));

        click(*m_window, "fullScreen");
        QVERIFY(m_window->isFullScreen() && !m_window->workbench().spritePane().isVisible());
        QVERIFY(stageSize().width() > m_window->width() * 0.9
                || stageSize().height() > m_window->height() * 0.9);
        press(Qt::Key_Escape);
        QVERIFY(!m_window->isFullScreen() && m_window->workbench().spritePane().isVisible());

        click(*m_window, "smallStage");
        launch("gravity-direct");
        QCOMPARE(stageSize(), QSize(320, 240));
    }

    void startsMaximisedOnASmallScreenAndThenAsItWasLeft()
    {
        m_window = std::make_unique<MainWindow>(*m_store);
        if (m_window->screen()->availableSize().height() > 900)
            QSKIP("This screen has room for the usual size.");
        m_window->launch();
        QVERIFY(m_window->isMaximized());
        m_window->showNormal();
        m_window->resize(1000, 600);
        settle();
        m_window->close();

        m_window = std::make_unique<MainWindow>(*m_store);
        m_window->launch();
        QVERIFY(!m_window->isMaximized());
        QCOMPARE(m_window->height(), 600);
    }

    void everyTabFitsASmallScreen()
    {
        launch("gravity-velocity");
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_3, Qt::Key_1}) {
            press(key, Qt::ControlModifier);
            QCOMPARE(int(m_window->workbench().tab()), key - Qt::Key_1);
            const QSize needed = m_window->minimumSizeHint();
            QCOMPARE(needed.boundedTo({1280, 720}), needed);
        }
    }

    void languageAndContrastChangeAroundTheSameWork()
    {
        launch("gravity-direct");
        renameSprite("Hero");
        chooseFromMenuBar(*m_window, settingsMenu, {"High Contrast"});
        QVERIFY(isHighContrast());
        chooseFromMenuBar(*m_window, settingsMenu, {"Language", BlockLanguage::forLocale("zh_TW").name()});
        const QList<QAction*> menus = m_window->findChild<QMenuBar*>()->actions();
        QCOMPARE(menus[menus.size() + settingsMenu]->text(), "設定");
        QVERIFY(m_window->windowTitle().startsWith(findExample("gravity-direct")->title.in("zh_TW")));
        click(*m_window, "undo");
        QCOMPARE(m_window->findChild<QLineEdit*>("spriteName")->text(), "Player");

        launch();
        QVERIFY(isHighContrast());
        QCOMPARE(interfaceLanguage(), "zh_TW");
    }

    void languageFollowsTheSystem_data()
    {
        QTest::addColumn<QStringList>("wanted");
        QTest::addColumn<QString>("chosen");
        QTest::newRow("Hong Kong") << QStringList{"zh-Hant-HK"} << "zh_TW";
        QTest::newRow("second choice") << QStringList{"fr-FR", "zh-CN"} << "zh_CN";
        QTest::newRow("English first") << QStringList{"en-GB", "zh-CN"} << "en";
        QTest::newRow("none of ours") << QStringList{"fr-FR"} << "en";
        QTest::newRow("Mexico") << QStringList{"es-MX"} << "es";
        QTest::newRow("Morocco") << QStringList{"ar-MA", "fr"} << "ar";
    }
    void languageFollowsTheSystem()
    {
        QFETCH(QStringList, wanted);
        QFETCH(QString, chosen);
        QCOMPARE(nearestLanguage(wanted), chosen);
    }

    void aboutNamesTheLicences()
    {
        launch();
        chooseFromMenuBar(*m_window, helpMenu, {"About Windfall"});
        const QList<QLabel*> labels = openDialog<QDialog>()->findChildren<QLabel*>();
        QVERIFY(std::ranges::find(labels, "GNU LGPL 3", &QLabel::text) != labels.end());
    }

private:
    QString write(const QString& name, const QByteArray& bytes)
    {
        const QString path = m_folder->filePath(name);
        return saveFile(path, bytes) ? path : QString();
    }

    const Pose& pose(const QString& sprite) { return document().world().spriteNamed(sprite)->pose; }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
