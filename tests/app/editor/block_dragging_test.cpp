// Dragging, snapping and running.

#include "app/features/editor/layout/block_painter.h"
#include "app/features/editor/scene/script_item.h"
#include "app/features/editor/workspace/step_marker.h"
#include "tests/support/editor_driver.h"
#include "tests/support/other_sprite_courier.h"

#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>
#include <QTimer>

using namespace windfall;

class BlockDraggingTest : public QObject {
    Q_OBJECT

    static bool showsSilhouette(const EditorDriver& user)
    {
        return bool(user.workspace().scriptScene().find(silhouetteId.toString()));
    }
    static bool isDragging() { return EditorDriver::shown<QWidget>("dragPicture") != nullptr; }
    static const Pose& poseOf(const EditorRig& rig) { return rig.document.world().original(1).pose; }

private Q_SLOTS:
    void aDragStartsAfterThreePixels()
    {
        EditorRig rig("show");
        const QPoint start = rig.user.pointOn({rig.user.block("looks_show")});
        rig.user.press(start);
        rig.user.moveTo(start + QPoint(3, 0));
        QVERIFY(!isDragging());
        rig.user.moveTo(start + QPoint(4, 0));
        QVERIFY(isDragging());
        rig.user.release();
    }

    void aVerticalMoveScrollsThePalette()
    {
        EditorRig rig;
        const QPoint start = rig.user.pointOnPalette("motion_gotoxy");
        rig.user.press(start);
        rig.user.moveTo(start + QPoint(2, -40));
        QVERIFY(!isDragging());
        rig.user.release();
        QCOMPARE(rig.user.palette().verticalScrollBar()->value(), 40);
        QCOMPARE(rig.user.text(), "");
    }

    void aDraggedBlockTakesEverythingBelowIt()
    {
        EditorRig rig("show\nhide\nnext costume");
        rig.user.move(rig.user.block("looks_hide"), {400, 300});
        QCOMPARE(rig.user.text(), "show // hide / next costume");
        QVERIFY((rig.user.originOf(rig.user.block("looks_hide")) - QPointF(400, 300)).manhattanLength() < 3);
        QCOMPARE(rig.document.undoStack().count(), 1);
    }

    void aMovedScriptKeepsItsTurn()
    {
        EditorRig rig("show\n\nhide");
        rig.user.move(rig.user.block("looks_show"), {400, 300});
        QCOMPARE(rig.user.text(), "show // hide");
    }

    void itSnapsWithin48AndHoldsOnTo68()
    {
        EditorRig rig("when flag clicked");
        const QPointF joint = rig.user.below(rig.user.block("event_whenflagclicked"));
        rig.user.pickUpFromPalette("looks_show");
        const std::pair<int, bool> steps[] = {{51, false}, {45, true}, {65, true}, {71, false}, {60, false}};
        for (const auto& step : steps) {
            rig.user.carryTo(joint + QPointF(step.first, 0));
            QCOMPARE(showsSilhouette(rig.user), step.second);
        }
        rig.user.release();
    }

    void aRivalMustBe20Closer()
    {
        EditorRig rig("when flag clicked\nhide");
        const QPointF upper = rig.user.below(rig.user.block("event_whenflagclicked"));
        rig.user.pickUpFromPalette("looks_show");
        rig.user.carryTo(upper);
        rig.user.carryTo(upper + QPointF(0, 31));
        QCOMPARE(rig.user.originOf(silhouetteId.toString()), upper);
        rig.user.carryTo(upper + QPointF(0, 37));
        QCOMPARE(rig.user.originOf(silhouetteId.toString()), upper + QPointF(0, 48));
        rig.user.release();
    }

    void thePreviewOpensTheGapAndEditsNothing()
    {
        EditorRig rig("show\nhide");
        const BlockId hide = rig.user.block("looks_hide");
        const QPointF gap = rig.user.originOf(hide);
        rig.user.pickUpFromPalette("looks_nextcostume");
        rig.user.carryTo(gap + QPointF(40, 0));
        QCOMPARE(rig.user.originOf(hide), gap + QPointF(0, 48));
        const QColor grey = rig.window.grab().toImage().pixelColor(rig.user.pointAt(gap + QPointF(10, 24)));
        QVERIFY(grey.saturation() < 20 && grey.value() < 220 && grey.value() > 150);
        QCOMPARE(rig.document.undoStack().count(), 0);
        rig.user.release();
    }

    void aTargetSlotGlows()
    {
        EditorRig rig("move (10) steps");
        const Spot slot{rig.user.block("motion_movesteps"), "STEPS"};
        rig.user.pickUpFromPalette("motion_xposition");
        rig.user.carryTo(rig.user.inside(slot));
        QCOMPARE(rig.user.workspace().scriptScene().mark(ScriptScene::Mark::DropSlot), slot);
        rig.user.release();
        QVERIFY(!rig.user.workspace().scriptScene().mark(ScriptScene::Mark::DropSlot));
    }

    void whereADropJoins_data()
    {
        QTest::addColumn<QString>("opcode");
        QTest::addColumn<QPointF>("corner");
        QTest::addColumn<QString>("scripts");
        QTest::newRow("mid-stack joins the tail back on")
            << "looks_nextcostume" << QPointF(0, 48) << "show / next costume / hide";
        QTest::newRow("a hat goes on top")
            << "control_start_as_clone" << QPointF(0, -44) << "when I start as a clone / show / hide";
        QTest::newRow("a hat goes nowhere else")
            << "control_start_as_clone" << QPointF(0, 48) << "show / hide // when I start as a clone";
        QTest::newRow("a cap goes at the end")
            << "control_delete_this_clone" << QPointF(0, 96) << "show / hide / delete this clone";
        QTest::newRow("a cap goes nowhere else")
            << "control_delete_this_clone" << QPointF(0, 30) << "show / hide // delete this clone";
        QTest::newRow("an empty C-block wraps a script")
            << "control_repeat" << QPointF(-16, -44) << "repeat (10) / show / hide / end";
        QTest::newRow("it wraps in mid-stack too")
            << "control_forever" << QPointF(0, 48) << "show / forever / hide / end";
    }

    void whereADropJoins()
    {
        QFETCH(QString, opcode);
        QFETCH(QPointF, corner);
        QFETCH(QString, scripts);
        EditorRig rig("show\nhide");
        const BlockId show = rig.user.block("looks_show");
        const QPointF origin = rig.user.originOf(show);
        rig.user.workspace().scrollFurther({-80, -80});
        rig.user.add(opcode, origin + corner);
        QCOMPARE(rig.user.text(), scripts);
        QCOMPARE(rig.user.originOf(show), origin);
    }

    void mouthsAndSlotsGrowWithTheirContents()
    {
        EditorRig rig("repeat (10)\nend");
        const BlockId repeat = rig.user.block("control_repeat");
        const auto size = [&] { return rig.user.workspace().scriptScene().find(repeat).layout->size; };
        QCOMPARE(size(), QSizeF(160, 104));
        rig.user.add("looks_show", rig.user.inside({repeat, "SUBSTACK"}));
        QCOMPARE(size(), QSizeF(160, 128));
        rig.user.add("operator_random", rig.user.inside({repeat, "TIMES"}));
        QVERIFY(size().width() > 280);
    }

    void aReporterSnapsIntoTheSlotUnderThePointer()
    {
        EditorRig rig("go to x: (0) y: (0)\n\n(days since 2000)");
        const QRectF reporter =
            rig.user.workspace().scriptScene().find(rig.user.block("sensing_dayssince2000")).firstRow();
        rig.user.drag(rig.user.pointAt({reporter.right() - 10, reporter.center().y()}),
                      rig.user.pointOn({rig.user.block("motion_gotoxy"), "Y"}));
        QCOMPARE(rig.user.text(), "go to x: (0) y: (days since 2000)");
    }

    void booleansAloneFitHexagonalSlots()
    {
        EditorRig rig("wait until <>");
        const Spot slot{rig.user.block("control_wait_until"), "CONDITION"};
        rig.user.add("sensing_timer", rig.user.inside(slot));
        QCOMPARE(rig.user.text(), "wait until <> // (timer)");
        rig.document.undoStack().undo();
        rig.user.add("sensing_mousedown", rig.user.inside(slot));
        QCOMPARE(rig.user.text(), "wait until <mouse down?>");
    }

    void aReporterIsBumpedOutAndACoveredNumberComesBack()
    {
        EditorRig rig("move (37) steps");
        const Spot slot{rig.user.block("motion_movesteps"), "STEPS"};
        rig.user.add("sensing_timer", rig.user.inside(slot));
        const BlockId answer = rig.user.add("sensing_answer", rig.user.inside(slot));
        QCOMPARE(rig.user.text(), "move (answer) steps // (timer)");
        rig.user.move(answer, {400, 300});
        QCOMPARE(rig.user.text(), "move (37) steps // (timer) // (answer)");
    }

    void aDropOnThePaletteDeletes()
    {
        EditorRig rig("show\nhide\nnext costume");
        rig.user.drag(rig.user.pointOn({rig.user.block("looks_hide")}), rig.user.pointIn(rig.user.palette()));
        QCOMPARE(rig.user.text(), "show");
    }

    void aDefinitionInUseRefusesToBeDeleted()
    {
        EditorRig rig("define hop\nhop\n\nhop");
        const QString before = rig.user.text();
        const auto bin = [&](const BlockId& id) {
            rig.user.drag(rig.user.pointOn({id}), rig.user.pointIn(rig.user.palette()));
        };
        bin(rig.user.block("procedures_definition"));
        QCOMPARE(rig.user.text(), before);
        QCOMPARE(EditorDriver::shown<NoticeBar>()->lines(),
                 {"One block still runs it. Delete that block first."});
        bin(rig.user.block("procedures_call", 1));
        bin(rig.user.block("procedures_definition"));
        QCOMPARE(rig.user.text(), "");
    }

    void aDropOnAThumbnailCopiesTheScript()
    {
        EditorRig rig("//@ sprite Ball\n//@ variable speed: 3\nshow\nmove (speed) steps\n//@ sprite Moon");
        const SpriteId moon = rig.document.project().sprites[2].id;
        const OtherSpriteCourier courier(rig, moon);
        const Scripts before = rig.user.workspace().scripts();
        rig.user.drag(rig.user.pointOn({rig.user.block("looks_show")}), {1100, 300});
        QVERIFY(rig.user.workspace().scripts() == before);
        rig.document.setCurrentSprite(moon);
        QCOMPARE(rig.user.text(), "show / move (speed) steps");
        QCOMPARE(rig.document.currentSprite().variables.size(), 1);
    }

    void draggingAParameterMakesACopy()
    {
        EditorRig rig("define hop (height)\nchange y by (1)");
        const BlockId definition = rig.user.block("procedures_definition");
        const QString parameter =
            findBlock(rig.user.workspace().scripts(), definition)->procedure->parameters[0].id;
        rig.user.drag(rig.user.pointOn({definition, parameter}),
                      rig.user.pointOn({rig.user.block("motion_changeyby"), "DY"}));
        QCOMPARE(rig.user.text(), "define hop (height) / change y by (height)");
    }

    void aDuplicateSticksToThePointer()
    {
        EditorRig rig("show\nhide");
        QVERIFY(rig.user.chooseFromMenu(rig.user.pointOn({rig.user.block("looks_show")}), {"Duplicate"}));
        const QPoint end = rig.user.pointAt(rig.user.below(rig.user.block("looks_hide")) + QPointF(24, 20));
        rig.user.moveTo(rig.user.pointAt({400, 400}));
        QVERIFY(isDragging());
        rig.user.click(end);
        QCOMPARE(rig.user.text(), "show / hide / show / hide");
    }

    void theWorkspaceScrollsWhenADragNearsItsEdge()
    {
        EditorRig rig("show");
        const QWidget& sheet = *rig.user.workspace().viewport();
        const double top = rig.user.workspace().visibleArea().top();
        rig.user.pickUp(rig.user.block("looks_show"));
        rig.user.moveTo(rig.user.pointIn(sheet, QPoint(200, sheet.height() - 4)));
        auto* timer = rig.user.workspace().findChild<QTimer*>("edgeTimer");
        QVERIFY(timer->isActive());
        for (int tick = 0; tick < 60; ++tick)
            QMetaObject::invokeMethod(timer, "timeout");
        QVERIFY(rig.user.workspace().visibleArea().top() > top + 900);
        rig.user.moveTo(rig.user.pointIn(sheet));
        QVERIFY(!timer->isActive());
        rig.user.release();
    }

    void escapeCancelsADrag()
    {
        EditorRig rig("show\nhide");
        rig.user.pickUp(rig.user.block("looks_hide"));
        rig.user.carryTo({400, 300});
        rig.user.key(Qt::Key_Escape);
        rig.user.release();
        QVERIFY(!isDragging());
        QCOMPARE(rig.document.undoStack().count(), 0);
        QVERIFY(rig.user.workspace().scriptScene().scripts() == rig.user.workspace().scripts());
    }

    void aClickStartsOrStopsAStackWhichGlows()
    {
        EditorRig rig("forever\nchange x by (1)");
        const BlockId top = rig.user.block("control_forever");
        const QPoint inner = rig.user.pointOn({rig.user.block("motion_changexby")});
        rig.user.click(inner);
        rig.document.player().runFrames(3);
        QCOMPARE(poseOf(rig).x, 3);
        QVERIFY(rig.user.workspace().scriptScene().itemOf(top)->isGlowing());
        rig.user.click(inner);
        rig.document.player().runFrames(3);
        QCOMPARE(poseOf(rig).x, 3);
        QVERIFY(!rig.user.workspace().scriptScene().itemOf(top)->isGlowing());

        rig.user.click(rig.user.pointOnPalette("motion_movesteps"));
        rig.document.player().runFrames(1);
        QCOMPARE(poseOf(rig).x, 13);
    }

    void aClickOnAReporterShowsItsValueAsPlainText()
    {
        EditorRig rig("(join [<b>] ((6) * (7)))");
        rig.user.click(rig.user.pointOn({rig.user.block("operator_join")}));
        const auto* bubble = EditorDriver::shown<QLabel>("calloutText");
        QCOMPARE(bubble->text(), "<b>42");
        QCOMPARE(bubble->textFormat(), Qt::PlainText);
    }

    void editsActOnARunningProject()
    {
        EditorRig rig("when flag clicked\nforever\nchange x by (1)");
        rig.document.player().post(GreenFlag{});
        rig.document.player().runFrames(5);
        const BlockId change = rig.user.block("motion_changexby");
        rig.user.click(rig.user.pointOn({change, "DX"}));
        rig.user.type("20");
        rig.document.player().runFrames(1);
        QCOMPARE(poseOf(rig).x, 25);
        rig.user.add("motion_changeyby", rig.user.below(change));
        rig.document.player().runFrames(2);
        QCOMPARE(poseOf(rig).y, 20);
    }

    void steppingOutlinesTheNextBlockWithItsValues()
    {
        EditorRig rig("//@ sprite Ball\n//@ sprite Moon\nwhen flag clicked\nshow\nmove ((2) + (3)) steps");
        rig.document.player().post(GreenFlag{});
        for (int step = 0; step < 5 && rig.user.workspace().stepMarker().shownValues().isEmpty(); ++step)
            rig.document.player().stepBlock();
        QCOMPARE(rig.document.currentSprite().name, "Moon");
        QCOMPARE(rig.user.workspace().scriptScene().mark(ScriptScene::Mark::Step).block,
                 rig.user.block("motion_movesteps"));
        QCOMPARE(rig.user.workspace().stepMarker().shownValues().value("STEPS"), "5");
    }

    void buildsTheDirectMovementScriptWithTheMouseAlone()
    {
        EditorRig rig("//@ sprite Ball: y 50\n//@ costume ball: box 20 20 #ff0000\n"
                      "//@ sprite Ground: y -100\n//@ costume floor: box 480 40 #33aa33");
        EditorDriver& user = rig.user;
        const BlockId hat = user.add("event_whenflagclicked", {60, 60});
        const BlockId loop = user.add("control_forever", user.below(hat));
        const BlockId test = user.add("control_if", user.inside({loop, "SUBSTACK"}));
        const BlockId negation = user.add("operator_not", user.inside({test, "CONDITION"}));
        const BlockId touching = user.add("sensing_touchingobject", user.inside({negation, "OPERAND"}));
        const BlockId fall = user.add("motion_changeyby", user.inside({test, "SUBSTACK"}));
        user.click(user.pointOn({touching, "TOUCHINGOBJECTMENU"}));
        const auto* menu = EditorDriver::shown<QWidget>("callout")->findChild<QListWidget*>();
        user.click(user.pointIn(*menu->viewport(),
                                menu->visualItemRect(menu->findItems("Ground", {}).first()).center()));
        user.enter({fall, "DY"}, "-1"); // A number is the one thing that has to be typed.
        const QString built = "when @greenFlag clicked / forever / if <not <touching (Ground v)?>> then / "
                              "change y by (-1) / end / end";
        QCOMPARE(user.text(), built);

        rig.document.player().post(GreenFlag{});
        rig.document.player().runFrames(200);
        QVERIFY2(std::abs(poseOf(rig).y + 70) <= 1, qPrintable(QString::number(poseOf(rig).y)));

        int steps = 0;
        while (user.chooseFromMenu(user.pointAt({600, 600}), {"Undo"}))
            ++steps;
        QCOMPARE(steps, 8);
        QCOMPARE(user.text(), "");
        while (user.chooseFromMenu(user.pointAt({600, 600}), {"Redo"}))
            --steps;
        QCOMPARE(steps, 0);
        QCOMPARE(user.text(), built);
    }
};

QTEST_MAIN(BlockDraggingTest)
#include "block_dragging_test.moc"
