#include "app/features/stage/answer_box.h"
#include "app/features/stage/stage_canvas.h"
#include "tests/support/stage_rig.h"

#include <QLabel>
#include <QPainter>

using namespace windfall;
using namespace windfall::gestures;

class StageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void flagStartsAndStopSignStops()
    {
        StageRig rig({"//@ sprite Ball", "when flag clicked", "forever", "change x by (2)"});
        rig.start();
        rig.run(4);
        QCOMPARE(rig.pose("Ball").x, 10);
        click(rig.window, "stopSign");
        rig.run(5);
        QCOMPARE(rig.pose("Ball").x, 10);
    }

    void shiftClickOnTheFlagSwitchesTurbo()
    {
        StageRig rig({"//@ sprite Ball", "when flag clicked", "change x by (2)"});
        click(rig.window.findChild<QAbstractButton*>("greenFlag"), {10, 10}, Qt::LeftButton,
              Qt::ShiftModifier);
        QVERIFY(rig.document.player().isTurbo());
        QVERIFY(!rig.document.player().runtime().isRunning());
        click(rig.window, "turbo");
        QVERIFY(!rig.document.player().isTurbo());
    }

    void showsTheSpriteWhereItIs_data()
    {
        QTest::addColumn<int>("width");
        QTest::newRow("small") << 320;
        QTest::newRow("usual") << 480;
        QTest::newRow("large") << 960;
    }
    void showsTheSpriteWhereItIs()
    {
        QFETCH(int, width);
        StageRig rig({"//@ sprite Ball", "//@ costume red: box 40 40 #ff0000", "when flag clicked",
                      "go to x: (100) y: (50)"});
        rig.panel->setStageWidth(width);
        const auto colourAt = [&](double x, double y) {
            return rig.stage->grab().toImage().pixelColor(rig.at(x, y).toPoint());
        };
        QCOMPARE(colourAt(0, 0), QColor(Qt::red));
        rig.start();
        QCOMPARE(colourAt(0, 0), QColor(Qt::white));
        QCOMPARE(colourAt(117, 67), QColor(Qt::red));
        QCOMPARE(colourAt(123, 67), QColor(Qt::white));
    }

    void redrawsOnlyForWhatShows_data()
    {
        QTest::addColumn<QString>("block");
        QTest::addColumn<bool>("redraws");
        QTest::newRow("variable") << "change [n v] by (1)" << false;
        QTest::newRow("move") << "change x by (1)" << true;
        QTest::newRow("effect") << "change [ghost v] effect by (1)" << true;
        QTest::newRow("bubble") << "say (timer)" << true;
        QTest::newRow("pen") << "stamp" << true;
    }
    void redrawsOnlyForWhatShows()
    {
        QFETCH(QString, block);
        QFETCH(bool, redraws);
        StageRig rig({"//@ sprite Ball", "when flag clicked", "forever", block, "wait (0) seconds"});
        rig.start();
        StageCanvas canvas;
        canvas.follow(rig.document.world());
        canvas.picture(rig.document.world(), {48, 36});
        rig.run(2);
        QCOMPARE(canvas.follow(rig.document.world()), redraws);
    }

    void heldKeyRepeatsAndStaysDown()
    {
        StageRig rig({"//@ sprite Ball", "when [right arrow v] key pressed", "change x by (10)"});
        const Runtime& runtime = rig.document.player().runtime();
        QTest::keyPress(rig.stage, Qt::Key_Right);
        rig.run();
        QKeyEvent repeatedRelease(QEvent::KeyRelease, Qt::Key_Right, {}, {}, true);
        QApplication::sendEvent(rig.stage, &repeatedRelease);
        QCOMPARE(runtime.keysDown(), QStringList{"right arrow"});
        QKeyEvent repeatedPress(QEvent::KeyPress, Qt::Key_Right, {}, {}, true);
        QApplication::sendEvent(rig.stage, &repeatedPress);
        rig.run();
        QCOMPARE(rig.pose("Ball").x, 20);
        QTest::keyRelease(rig.stage, Qt::Key_Right);
        QVERIFY(runtime.keysDown().isEmpty());
    }

    void typingInAFieldIsNotPlaying()
    {
        StageRig rig({"//@ sprite Ball", "when [any v] key pressed", "change x by (10)"});
        click(rig.window.findChild<QLineEdit*>("spriteName"));
        type("a b");
        press(Qt::Key_Up);
        press(Qt::Key_Return);
        rig.run();
        QCOMPARE(rig.document.world().original(1).pose.x, 0);
        press(Qt::Key_Space);
        rig.run();
        QCOMPARE(rig.document.world().original(1).pose.x, 10);
    }

    void keysAreLetGoWhereverTheKeyboardWent()
    {
        StageRig rig({"//@ sprite Ball"});
        const Runtime& runtime = rig.document.player().runtime();
        QTest::keyPress(rig.stage, Qt::Key_Left);
        click(rig.window.findChild<QLineEdit*>("x"));
        QTest::keyRelease(keyboardOwner(), Qt::Key_Left);
        QVERIFY(runtime.keysDown().isEmpty());

        rig.stage->setFocus();
        QTest::keyPress(rig.stage, Qt::Key_Left);
        QCOMPARE(runtime.keysDown().size(), 1);
        QWidget other;
        activate(other);
        QVERIFY(runtime.keysDown().isEmpty());
    }

    void mouseReachesTheProjectAtAnySize()
    {
        StageRig rig({"//@ sprite Ball: x 90, y 60", "when this sprite clicked",
                      "set [seen v] to (join (mouse x) (mouse y))"});
        rig.panel->setStageWidth(320);
        settle();
        click(rig.stage, rig.at(93, 57));
        rig.run();
        QCOMPARE(rig.variable("seen"), "9357");
        QTest::mouseMove(rig.window.windowHandle(), inWindow(rig.pane, {20, 20}));
        QVERIFY(rig.document.player().runtime().mousePos().y() < -180);
    }

    void draggingASpriteSelectsItAndCanBeUndone()
    {
        StageRig rig({"//@ sprite First: x -200", "//@ sprite Ball"});
        drag(rig.stage, rig.at(5, 5), rig.at(105, -45));
        QCOMPARE(QPointF(rig.pose("Ball").x, rig.pose("Ball").y), QPointF(100, -50));
        QCOMPARE(rig.document.currentSprite().name, "Ball");
        rig.document.undoStack().undo();
        QCOMPARE(QPointF(rig.pose("Ball").x, rig.pose("Ball").y), QPointF(0, 0));
    }

    void inFullScreenOnlyDraggableSpritesMove()
    {
        StageRig rig({"//@ sprite Fixed: x -100", "//@ sprite Loose: x 100, draggable"});
        click(rig.window, "fullScreen");
        drag(rig.stage, rig.at(-100, 0), rig.at(-100, 80));
        drag(rig.stage, rig.at(100, 0), rig.at(100, 80));
        QCOMPARE(rig.pose("Fixed").y, 0);
        QCOMPARE(rig.pose("Loose").y, 80);
        QCOMPARE(rig.document.undoStack().count(), 0);
    }

    void doubleClickSelectsASprite()
    {
        StageRig rig({"//@ sprite First: x -200", "//@ sprite Ball"});
        doubleClick(rig.stage, rig.at(0, 0));
        QCOMPARE(rig.document.currentSprite().name, "Ball");
    }

    void answerBoxTakesEachAnswerInTurn()
    {
        StageRig rig({"//@ stage", "when flag clicked", "ask [<b>Name?] and wait", "set [got v] to (answer)",
                      "ask [Age?] and wait", "set [got v] to (join (got) (answer))"});
        auto* box = rig.window.findChild<AnswerBox*>();
        QVERIFY(box->isHidden());
        rig.start();
        QCOMPARE(box->findChild<QLabel*>()->text(), "<b>Name?");
        type("Pip ");
        press(Qt::Key_Return);
        rig.run(2);
        QCOMPARE(box->findChild<QLabel*>()->text(), "Age?");
        type("9");
        click(box->findChild<QAbstractButton*>(QString(), Qt::FindDirectChildrenOnly));
        rig.run(2);
        QCOMPARE(rig.variable("got"), "Pip 9");
        QVERIFY(box->isHidden());
        QVERIFY(rig.stage->hasFocus());
    }

    void overlayIsDrawnOverTheSprites()
    {
        StageRig rig({"//@ sprite Ball: x 100, y 50"});
        rig.stage->setOverlay([](QPainter& painter, const QTransform& stageToView) {
            painter.fillRect(stageToView.mapRect(QRectF(95, 45, 10, 10)), Qt::green);
        });
        QCOMPARE(rig.stage->grab().toImage().pixelColor(340, 130), QColor(Qt::green));
    }
};

QTEST_MAIN(StageTest)
#include "stage_test.moc"
