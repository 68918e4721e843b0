#include "app/features/paint/canvas.h"
#include "app/features/stage/key_pad.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/gallery/gallery.h"
#include "app/features/window/workbench.h"
#include "app/ui/touch.h"
#include "interpreter/used_keys.h"
#include "tests/support/editor_driver.h"
#include "tests/support/window_fixture.h"

#include <QScrollBar>

using namespace windfall;

class TouchTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        startAfresh();
        m_gestures.emplace();
    }

    void aWobblyTapOpensAField()
    {
        launchScript("change y by (-5)");
        const QPoint field = editor().pointOn({editor().block("motion_changeyby"), "DY"});
        swipe(field, field + QPoint(5, 4));
        gestures::type("7");
        gestures::press(Qt::Key_Return);
        QCOMPARE(editor().text(), "change y by (7)");
    }

    void aFingerDragsABlockFromThePalette()
    {
        launchScript("");
        swipe(editor().pointOnPalette("motion_movesteps"),
              editor().pointIn(*editor().workspace().viewport()));
        QCOMPARE(editor().text(), "move (10) steps");
    }

    void aHoldOpensTheMenuAndRunsNothing()
    {
        launchScript("change y by (-5)");
        const double y = sprite().pose.y;
        const QPoint block = editor().pointOn({editor().block("motion_changeyby")});
        fingers().press(0, block);
        ring(*m_gestures, "holdTimer");
        fingers().release(0, block);
        document().player().runFrames(1);
        QCOMPARE(sprite().pose.y, y);

        gestures::chooseFromMenu("Duplicate");
        QCOMPARE(editor().text(), "change y by (-5) // change y by (-5)");
    }

    void twoFingersZoomTheScripts()
    {
        launchScript("change y by (-5)");
        const double zoom = editor().workspace().zoom();
        spreadToTwice(editor().pointOn({editor().block("motion_changeyby")}));
        QCOMPARE(editor().workspace().zoom(), zoom * 2);
        QVERIFY(!document().undoStack().canUndo());
    }

    void twoFingersZoomTheDrawingAndOnePaints()
    {
        launchScript("");
        m_window->workbench().setTab(Workbench::Tab::Costumes);
        gestures::settle();
        const auto* canvas = m_window->findChild<paint::Canvas*>();
        m_window->findChild<paint::Canvas*>()->setTool(paint::ToolKind::Brush);
        const QPoint corner = gestures::inWindow(canvas->viewport(), {40, 40});
        const double zoom = canvas->zoom();
        spreadToTwice(corner);
        QCOMPARE(canvas->zoom(), zoom * 2);
        QVERIFY(!document().undoStack().canUndo());

        swipe(corner, corner + QPoint(60, 30));
        QVERIFY(document().undoStack().canUndo());
    }

    void aSwipeScrollsTheGalleryAndOpensNothing()
    {
        launch();
        const auto* gallery = m_window->findChild<Gallery*>();
        const QPoint card = gestures::inWindow(gallery, gallery->rect().center());
        swipe(card, card - QPoint(0, 150));
        QVERIFY(gallery->isVisible());
        QTRY_VERIFY(gallery->verticalScrollBar()->value() > 0);
    }

    void keysComeWithAFingerAndGoWithAKeyboard()
    {
        launchScript("when [left arrow v] key pressed\nchange x by (-1)");
        QVERIFY(!keyPad().isVisible());
        tapStage();
        QVERIFY(keyPad().isVisible());
        QVERIFY(keyPad().rectOf("space").isEmpty());
        gestures::press(Qt::Key_Left);
        QVERIFY(!keyPad().isVisible());
    }

    void twoKeysCanBeHeldAndTheLastRepeats()
    {
        launchScript("when [space v] key pressed\nif <key (right arrow v) pressed?> then\nchange x by (1)");
        tapStage();
        const double x = sprite().pose.x;
        const auto on = [this](const QString& key) {
            return gestures::inWindow(&keyPad(), keyPad().rectOf(key).center());
        };
        fingers().press(0, on("right arrow"));
        fingers().move(0, on("right arrow")).press(1, on("space"));
        document().player().runFrames(2);
        ring(keyPad(), "keyRepeat");
        document().player().runFrames(2);
        QCOMPARE(sprite().pose.x, x + 2);

        fingers().release(0, on("right arrow")).release(1, on("space"));
        QCOMPARE(document().player().runtime().keysDown(), QStringList());
    }

    void usedKeys_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QStringList>("keys");
        QTest::newRow("none") << "move (1) steps" << QStringList();
        QTest::newRow("in order, once each")
            << "when [space v] key pressed\nsay <key (w v) pressed?>\nsay <key (a v) pressed?>\n\n"
               "when [up arrow v] key pressed\nsay <key (w v) pressed?>"
            << QStringList{"up arrow", "A", "W", "space"};
        QTest::newRow("any") << "when [any v] key pressed" << QStringList{"space"};
        QTest::newRow("any and another")
            << "when [any v] key pressed\nsay <key (x v) pressed?>" << QStringList{"X"};
        QTest::newRow("under a reporter") << "say <key (answer) pressed?>" << QStringList();
    }

    void usedKeys()
    {
        QFETCH(QString, script);
        QFETCH(QStringList, keys);
        launchScript(script);
        QCOMPARE(keysUsedBy(document().project()), keys);
    }

private:
    void launchScript(const QString& script)
    {
        QFile file(m_folder->filePath("touch.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("//@ sprite Ball\n" + script.toUtf8());
        file.close();
        launch(file.fileName());
    }

    EditorDriver editor() { return EditorDriver(m_window->workbench().codeEditor()); }
    KeyPad& keyPad() { return *m_window->findChild<KeyPad*>(); }
    const Target& sprite() { return *document().world().spriteNamed("Ball"); }
    QTest::QTouchEventSequence fingers()
    {
        return QTest::touchEvent(m_window->windowHandle(), m_screen.get());
    }

    static void ring(QObject& owner, const QString& timerName)
    {
        auto* timer = owner.findChild<QTimer*>(timerName);
        QVERIFY(timer->isActive());
        QTimerEvent due(timer->timerId());
        QCoreApplication::sendEvent(timer, &due);
    }

    void swipe(QPoint from, QPoint to)
    {
        constexpr int steps = 4;
        fingers().press(0, from);
        for (int step = 1; step <= steps; ++step)
            fingers().move(0, from + (to - from) * step / steps);
        fingers().release(0, to);
        gestures::settle();
    }

    void spreadToTwice(QPoint first)
    {
        fingers().press(0, first);
        fingers().move(0, first).press(1, first + QPoint(50, 0));
        fingers().move(0, first).move(1, first + QPoint(100, 0));
        fingers().release(0, first).release(1, first + QPoint(100, 0));
        gestures::settle();
    }

    void tapStage()
    {
        const QPoint corner = gestures::inWindow(&m_window->workbench().stagePanel().view(), {20, 20});
        swipe(corner, corner);
    }

    std::unique_ptr<QPointingDevice> m_screen{QTest::createTouchDevice()};
    std::optional<TouchGestures> m_gestures;
};

QTEST_MAIN(TouchTest)
#include "touch_test.moc"
