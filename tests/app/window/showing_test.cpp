#include "app/features/window/gif/gif_dialog.h"
#include "app/features/window/help/manual_dialog.h"
#include "blocks/language/interface_language.h"
#include "blocks/notation/reader.h"
#include "tests/support/editing_fixture.h"

#include <QImageReader>
#include <QPushButton>

using namespace windfall;
using namespace windfall::gestures;

// Showing a project to others, and the manual.
class ShowingTest : public EditingFixture {
    Q_OBJECT

    struct Film {
        int lengthMs = 0;
        QList<int> ballXs; // On the stage, in each frame.
    };

    Film saveAndWatch()
    {
        reactivate(m_window.get());
        auto* save = EditorDriver::shown<QPushButton>("saveGif");
        if (!save || !QTest::qWaitFor([save] { return save->isEnabled(); }, 60'000))
            return {};
        click(save);
        reactivate(m_window.get());
        answerFileDialog(m_folder->filePath("film.gif"));
        reactivate(m_window.get());
        Film film;
        QImageReader reader(m_folder->filePath("film.gif"));
        for (QImage frame; reader.read(&frame); film.lengthMs += reader.nextImageDelay()) {
            int left = 0;
            while (left < frame.width() && qGreen(frame.pixel(left, 180)) > 160)
                ++left;
            film.ballXs.append(left + 20 - 240);
        }
        return film;
    }

    void openRollingBall()
    {
        openText("//@ sprite Ball\nwhen flag clicked\nset x to (-200)\nforever\nchange x by (1)\nend");
    }

private Q_SLOTS:
    void init()
    {
        startAfresh();
        launch();
    }
    void cleanup() { m_window.reset(); }

    void aRecordingHasWhatHappenedBetweenItsEnds()
    {
        openRollingBall();
        click(*m_window, "greenFlag");
        document().player().runFrames(20);
        chooseFromMenuBar(*m_window, fileMenu, {"Record a GIF"});
        document().player().runFrames(45);
        click(*m_window, "stopRecording");
        QVERIFY(document().player().isPaused());
        const Film film = saveAndWatch();
        QCOMPARE(film.lengthMs, 1500);
        QCOMPARE(film.ballXs.size(), 45);
        QCOMPARE(film.ballXs.first(), -179);
        QCOMPARE(film.ballXs.last(), -135);
        QVERIFY(!document().player().isPaused());
    }

    void recordingStartsAStoppedProjectAndEndsByItself()
    {
        openText("//@ sprite Ball\nwhen flag clicked\nforever\nturn right (0) degrees\nend");
        chooseFromMenuBar(*m_window, fileMenu, {"Record a GIF"});
        document().player().runFrames(GifDialog::longestSeconds * GifDialog::framesPerSecond);
        QCOMPARE(saveAndWatch().lengthMs, 1000 * GifDialog::longestSeconds);
    }

    void theTimelineGivesWhatLedUpToItsMoment()
    {
        openRollingBall();
        press(Qt::Key_L, Qt::ControlModifier);
        click(*m_window, "greenFlag");
        document().player().runFrames(150);
        m_window->lab().seek(100);
        click(*m_window, "gifFromTimeline");
        reactivate(m_window.get());
        retype(openDialog<GifDialog>()->findChild<QLineEdit*>(), "2");
        press(Qt::Key_Tab);
        const Film film = saveAndWatch();
        QCOMPARE(film.lengthMs, 2000);
        QCOMPARE(film.ballXs.last(), -100);
        QCOMPARE(document().player().timeline().lastFrame(), 150);
    }

    void beforeAnyRunThereIsNoGif()
    {
        openRollingBall();
        chooseFromMenuBar(*m_window, fileMenu, {"Make a GIF of What Just Happened…"});
        QVERIFY(toast().startsWith("Nothing has happened yet"));
    }

    void savingSaysThatScratchOpensIt()
    {
        openRollingBall();
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(m_folder->filePath("ball.sb3"));
        QCOMPARE(toast(), "Saved as \"ball.sb3\". It opens in Scratch too.");
    }

    void theManualOpensWithF1AndIsSearched()
    {
        press(Qt::Key_F1);
        auto* manual = EditorDriver::shown<ManualDialog>();
        QVERIFY(manual);
        activate(*manual);
        const auto* topics = manual->findChild<QListWidget*>("topics");
        QCOMPARE(topics->count(), manualTopics().size());
        retype(manual->findChild<QLineEdit*>(), "how to loop music");
        QCOMPARE(topics->currentItem()->text(), "Sounds and music");
        retype(manual->findChild<QLineEdit*>(), "gif FRIEND");
        QCOMPARE(topics->count(), 1);
        QCOMPARE(topics->currentItem()->text(), "Saving and showing");
        type("zzz");
        QCOMPARE(topics->count(), 0);
    }

    void theManualIsWholeInEveryLanguage()
    {
        for (const ManualTopic& topic : manualTopics()) {
            QVERIFY2(!firstUnread(readScripts(topic.script).notices), qPrintable(topic.script));
            for (const QString& language : interfaceLanguages()) {
                QVERIFY(topic.title.has(language) && topic.points.has(language));
                QCOMPARE(topic.points.in(language).count(u'\n'), topic.points.in("en").count(u'\n'));
            }
        }
    }
};

QTEST_MAIN(ShowingTest)
#include "showing_test.moc"
