#include "app/features/paint/controls/colour_controls.h"
#include "app/platform/disk.h"
#include "app/ui/theme.h"
#include "projects/files/open_project.h"
#include "projects/files/project_file.h"
#include "sprites/drawing/picture.h"
#include "sprites/drawing/stage_painter.h"
#include "tests/support/gestures.h"
#include "tests/support/paint_rig.h"

#include <QSlider>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace windfall;
using namespace windfall::rig;
using gestures::press;

class PaintToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }
    void init() { m_studio = std::make_unique<Studio>(); }
    void cleanup() { m_studio.reset(); }

    void brushPaintsStrokesAndDots_data() { addKinds(); }
    void brushPaintsStrokesAndDots()
    {
        useKind();
        hand().draw("brush", red, circleOf({0, 0}, 60));
        QCOMPARE(at({60, 0}), red);
        QCOMPARE(at({-42, 42}), red);
        QCOMPARE(at({0, 0}), nothing);
        QVERIFY(isAbout(inked(), {-64, -64, 128, 128}));

        QTest::keyClick(tab().findChild<QSlider*>(), Qt::Key_End);
        hand().click({150, 0});
        QVERIFY(isAbout(inked(), {-64, -64, 264, 128}));
        QCOMPARE(at({150, 47}), red);
    }

    void eachGestureIsOneStepOfUndo_data() { addKinds(); }
    void eachGestureIsOneStepOfUndo()
    {
        useKind();
        const Project before = m_studio->document.snapshot();
        hand().draw("brush", red, {{-50, 0}, {0, 0}, {50, 0}});
        hand().drag({{0, 30}, {0, 60}});
        undoStack().undo();
        QCOMPARE(at({0, 45}), nothing);
        // The editor went back too: the next stroke does not bring the undone one along.
        hand().click({0, -40});
        QCOMPARE(at({0, 45}), nothing);
        QCOMPARE(at({0, -40}), red);
        undoStack().undo();
        undoStack().undo();
        QVERIFY(m_studio->document.snapshot() == before);
        undoStack().redo();
        QCOMPARE(at({20, 0}), red);
    }

    void escapeGivesUpAGesture()
    {
        hand().beginDrag({{0, 0}, {50, 50}});
        press(Qt::Key_Escape);
        hand().endDrag({50, 50});
        QCOMPARE(undoStack().count(), 0);
    }

    void shapesHaveFillAndOutline_data() { addKinds(); }
    void shapesHaveFillAndOutline()
    {
        useKind();
        hand().choose("rectangle");
        hand().pickOutline(green);
        QTest::keyClick(tab().findChild<QSpinBox*>(), Qt::Key_PageUp);
        hand().draw("rectangle", red, {{-20, 40}, {-120, -40}});
        QCOMPARE(at({-70, 0}), red);
        QCOMPARE(at({-124, -44}), green);
        hand().draw("ellipse", QColor(), {{20, -40}, {140, 40}});
        QCOMPARE(at({80, 0}), nothing);
        QCOMPARE(at({80, -40}), green);
        QCOMPARE(at({22, -38}), nothing);
    }

    void shiftMakesCirclesAndLevelLines_data() { addKinds(); }
    void shiftMakesCirclesAndLevelLines()
    {
        useKind();
        hand().choose("ellipse");
        hand().drag({{0, 0}, {100, 40}}, Qt::ShiftModifier);
        QVERIFY(isAbout(inked(), {-1, -1, 103, 103}));
        undoStack().undo();
        hand().choose("line");
        hand().drag({{0, 0}, {100, 12}}, Qt::ShiftModifier);
        QVERIFY(isAbout(inked(), {-4, -4, 109, 8}));
    }

    void eraserCutsShapesAndStrokes_data() { addKinds(); }
    void eraserCutsShapesAndStrokes()
    {
        useKind();
        hand().draw("ellipse", red, {{-60, -60}, {60, 20}});
        hand().draw("brush", green, {{-60, 50}, {60, 50}});
        hand().choose("eraser");
        hand().drag({{0, -90}, {0, 0}, {0, 90}});
        for (const int y : {-40, 0, 50})
            QCOMPARE(at({0, y}), nothing);
        QCOMPARE(at({-30, -20}), red);
        QCOMPARE(at({30, -20}), red);
        QCOMPARE(at({30, 50}), green);
        QCOMPARE(at({30, 35}), nothing);

        const int steps = undoStack().count();
        hand().drag({{150, 100}, {180, 120}});
        QCOMPARE(undoStack().count(), steps);
    }

    void fillColoursShapesAndClosedLines_data() { addKinds(); }
    void fillColoursShapesAndClosedLines()
    {
        useKind();
        hand().draw("rectangle", red, {{-160, -40}, {-80, 40}});
        hand().draw("brush", green, circleOf({40, 0}, 60));
        hand().drag(circleOf({40, 0}, 20));
        hand().draw("fill", yellow, {{-120, 0}});
        hand().click({80, 0});
        QCOMPARE(at({-100, 20}), yellow);
        QCOMPARE(at({0, 0}), yellow);
        QCOMPARE(at({100, 0}), green);
        QCOMPARE(at({40, 0}), nothing);
        QCOMPARE(at({120, 0}), nothing);
    }

    void fillTakesAClosedLineOnTopOfAShape()
    {
        hand().draw("rectangle", red, {{-150, -100}, {150, 100}});
        hand().draw("brush", green, circleOf({40, 0}, 40));
        hand().draw("fill", yellow, {{40, 0}});
        QCOMPARE(at({50, 10}), yellow);
        QCOMPARE(at({-80, 0}), red);
    }

    void fillCoversABackdropUpToALine_data() { addKinds(); }
    void fillCoversABackdropUpToALine()
    {
        editBackdrop();
        useKind();
        hand().draw("line", red, {{-243, 50}, {243, 50}});
        hand().draw("fill", green, {{0, 100}});
        QCOMPARE(at({-240, 179}), green);
        QCOMPARE(at({0, 0}), nothing);
        QVERIFY(m_studio->costume().picture().size().width() <= stageWidth + 1);
    }

    void textIsTypedOnTheCanvas_data() { addKinds(); }
    void textIsTypedOnTheCanvas()
    {
        useKind();
        const int steps = undoStack().count();
        hand().draw("text", red, {{-100, 0}});
        gestures::type("a <b> & dx");
        press(Qt::Key_Backspace);
        const QRect oneLine = inked();
        QVERIFY(oneLine.width() > 80 && oneLine.height() < 30 && std::abs(oneLine.left() + 100) < 4);
        press(Qt::Key_Return);
        gestures::type("more");
        press(Qt::Key_Escape);
        QVERIFY(inked().height() > 45);
        QCOMPARE(undoStack().count(), steps + 1);
    }

    void textComesFromAnInputMethodToo()
    {
        hand().draw("text", red, {{-100, 0}});
        QVERIFY(hand().canvas().testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodEvent typed;
        typed.setCommitString("重力");
        QApplication::sendEvent(gestures::keyboardOwner(), &typed);
        QVERIFY(m_studio->costume().asset().bytes.contains("重力"));
    }

    void textCanBeChangedLater()
    {
        hand().draw("text", red, {{-100, 0}});
        gestures::type("1 < 2");
        hand().choose("select");
        hand().choose("text");
        hand().click({-80, 0});
        gestures::type("0");
        QVERIFY(m_studio->costume().asset().bytes.contains(">1 &lt; 20</tspan></text></svg>"));
        QCOMPARE(m_studio->costume().asset().bytes.count("<text"), 1);
    }

    void selectionIsMovedStretchedAndTurned_data() { addKinds(); }
    void selectionIsMovedStretchedAndTurned()
    {
        useKind();
        drawPlainBox(red, {-150, -100, 80, 40});
        hand().choose("select");
        hand().drag({{-170, -120}, {-50, -40}});
        hand().drag({{-110, -80}, {-60, -30}, {60, 60}});
        QVERIFY(isAbout(inked(), {20, 40, 80, 40}));

        const QPointF corner = hand().knobOf(inked(), {-1, -1});
        hand().drag({corner, corner - QPointF(80, 40)});
        QVERIFY(isAbout(inked(), {-60, 0, 160, 80}, 3));
        const QPointF side = hand().knobOf(inked(), {0, 1});
        hand().drag({side, side - QPointF(0, 40)});
        QVERIFY(isAbout(inked(), {-60, 0, 160, 40}, 3));

        hand().drag({hand().turnKnobOf(inked()), {150, 20}});
        QVERIFY(isAbout(inked(), {0, -60, 40, 160}, 3));
        const QRect turned = inked();
        press(Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(isAbout(inked(), turned.translated(-10, 0), 0));
        press(Qt::Key_Delete);
        QVERIFY(inked().isNull());
    }

    void movedPixelsWipeOutNothingOnTheirWay()
    {
        hand().choose("convert");
        drawPlainBox(red, {-100, -20, 40, 40});
        drawPlainBox(green, {20, -20, 40, 40});
        hand().choose("select");
        hand().drag({{-120, -40}, {-80, 40}});
        hand().drag({{-90, 0}, {40, 0}});
        QCOMPARE(at({40, 0}), red);
        hand().drag({{40, 0}, {40, 100}});
        QCOMPARE(at({40, 0}), green);
        QCOMPARE(at({-90, 0}), nothing);
        QCOMPARE(at({-70, 0}), red);
    }

    void flipMirrorsTheSelectionOrEverything_data() { addKinds(); }
    void flipMirrorsTheSelectionOrEverything()
    {
        useKind();
        drawPlainBox(red, {20, 20, 60, 40});
        drawPlainBox(green, {20, 60, 60, 40});
        hand().choose("paint/flip-across");
        QVERIFY(isAbout(inked(), {-80, 20, 60, 80}));
        press(Qt::Key_A, Qt::ControlModifier);
        hand().choose("paint/flip-down");
        QCOMPARE(at({-50, 40}), green);
        QCOMPARE(at({-50, 80}), red);
    }

    void copiesArePastedBesideTheirTwin_data() { addKinds(); }
    void copiesArePastedBesideTheirTwin()
    {
        useKind();
        drawPlainBox(red, {20, 20, 40, 40});
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(isAbout(inked(), {20, 20, 50, 50}));
        press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(isAbout(inked(), {20, 20, 40, 40}));
        hand().choose("paste");
        press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(isAbout(inked(), {20, 20, 60, 60}));
        QCOMPARE(m_studio->sprite().costumes.size(), 1);
    }

    void piecesAreRestacked()
    {
        drawPlainBox(red, {20, 20, 100, 40});
        drawPlainBox(green, {40, 0, 40, 80});
        drawPlainBox(yellow, {60, 0, 40, 80});
        hand().choose("select");
        hand().click({30, 40});
        hand().choose("paint/forward");
        QCOMPARE((QList{at({50, 40}), at({90, 40})}), (QList{red, yellow}));
        hand().choose("paint/back");
        QCOMPARE(at({50, 40}), green);
        hand().choose("paint/front");
        QCOMPARE((QList{at({50, 40}), at({90, 40})}), (QList{red, red}));
        hand().choose("paint/backward");
        QCOMPARE((QList{at({50, 40}), at({90, 40})}), (QList{red, yellow}));
    }

    void groupMovesAsOneUntilUngrouped()
    {
        drawPlainBox(red, {-100, 20, 40, 40});
        drawPlainBox(green, {60, 20, 40, 40});
        hand().choose("select");
        hand().click({-80, 40});
        hand().click({80, 40}, Qt::ShiftModifier);
        hand().choose("paint/group");
        // Undo and redo read the costume anew from its file.
        undoStack().undo();
        undoStack().redo();
        hand().drag({{-80, 40}, {-80, 100}});
        QCOMPARE(at({80, 100}), green);
        hand().choose("paint/ungroup");
        hand().click({0, -100});
        hand().drag({{-80, 100}, {-80, -60}});
        QCOMPARE(at({-80, -60}), red);
        QCOMPARE(at({80, 100}), green);
    }

    void pickerRecoloursTheSelection()
    {
        hand().draw("ellipse", red, {{20, 20}, {120, 120}});
        hand().draw("brush", green, {{-100, 0}, {-40, 0}});
        hand().choose("select");
        hand().click({70, 70});
        QCOMPARE(tab().findChild<Swatch*>("fillColour")->colour(), red);
        hand().pickFill(yellow);
        hand().pickOutline(green);
        QCOMPARE(at({70, 70}), yellow);
        QCOMPARE(at({70, 20}), green);

        hand().click({-70, 0});
        const int steps = undoStack().count();
        hand().choose("fillColour");
        auto* brightness = QApplication::activePopupWidget()->findChildren<QAbstractSlider*>().last();
        QTest::mouseClick(brightness, Qt::LeftButton, {}, brightness->rect().center());
        QTest::mouseClick(brightness, Qt::LeftButton, {}, {2, 10});
        QCOMPARE(at({-70, 0}), QColor(Qt::black));
        QCOMPARE(undoStack().count(), steps + 1);
    }

    void dropperTakesAColourAndHandsBack_data() { addKinds(); }
    void dropperTakesAColourAndHandsBack()
    {
        useKind();
        drawPlainBox(yellow, {20, 20, 40, 40});
        hand().draw("brush", red, {{-50, 0}});
        hand().choose("dropper");
        hand().click({40, 40});
        hand().click({-100, 0});
        QCOMPARE(at({-100, 0}), yellow);
    }

    void reshapeMovesAddsBendsAndRemovesPoints()
    {
        drawPlainBox(red, {20, 20, 100, 100});
        hand().choose("reshape");
        hand().click({70, 70});
        hand().drag({{120, 120}, {160, 150}});
        QVERIFY(isAbout(inked(), {20, 20, 140, 130}));
        hand().drag({{70, 20}, {70, -60}});
        QCOMPARE(at({70, -40}), red);
        QCOMPARE(at({52, -45}), nothing);
        hand().choose("curved");
        QCOMPARE(at({52, -45}), red);
        hand().drag({{108, -60}, {220, -60}});
        QCOMPARE(at({130, -35}), red);
        hand().choose("pointed");
        QCOMPARE(at({52, -45}), nothing);
        press(Qt::Key_Delete);
        QVERIFY(isAbout(inked(), {20, 20, 140, 130}));
    }

    void centreIsDraggedFarOutside_data() { addKinds(); }
    void centreIsDraggedFarOutside()
    {
        useKind();
        drawPlainBox(red, {-20, -20, 40, 40});
        const Asset asset = m_studio->costume().asset();
        const int steps = undoStack().count();
        hand().choose("select");
        hand().beginDrag({{0, 0}, {40, 40}, {100, 140}});
        QVERIFY(isAbout(inked(), {-120, -160, 40, 40}));
        hand().endDrag({100, 140});
        QCOMPARE(m_studio->costume().asset(), asset);
        QCOMPARE(undoStack().count(), steps + 1);

        // What is painted afterwards keeps its place beside the drawing.
        hand().draw("brush", green, {{50, 0}});
        QCOMPARE(at({-50, -140}), green);
        QCOMPARE(at({-100, -140}), red);
        hand().choose("centre");
        hand().click({2, -2});
        QCOMPARE(at({50, 0}), green);
    }

    void centreButtonsFindTheMiddleAndTheFeet()
    {
        drawPlainBox(red, {60, 20, 40, 80});
        hand().choose("centre");
        hand().choose("centre-middle");
        QVERIFY(isAbout(inked(), {-20, -40, 40, 80}, 1));
        hand().choose("centre-feet");
        QVERIFY(isAbout(inked(), {-20, -80, 40, 80}, 1));
    }

    void commonColoursAreOneClickAway()
    {
        gestures::click(tab().findChild<paint::ColourStrip*>()->findChild<Swatch*>());
        hand().click({30, 30});
        QCOMPARE(at({30, 30}), red);
    }

    void zoomChangesTheViewAlone()
    {
        drawPlainBox(red, {-20, -20, 40, 40});
        const double before = hand().canvas().zoom();
        hand().choose("zoom-in");
        QCOMPARE(hand().canvas().zoom(), before * 1.5);
        hand().draw("brush", green, {{60, 60}});
        QCOMPARE(at({60, 60}), green);
        hand().choose("zoom-out");
        QCOMPARE(hand().canvas().zoom(), before);
        hand().choose("zoom-fit");
        QVERIFY(hand().canvas().zoom() > 2 * before);
    }

    void conversionKeepsThePicture()
    {
        hand().draw("ellipse", red, {{20, 20}, {120, 90}});
        const QImage before = m_studio->stage();
        hand().choose("convert");
        QCOMPARE(m_studio->costume().asset().format, "png");
        QCOMPARE(m_studio->costume().bitmapResolution(), 2);
        QVERIFY(shareDiffering(m_studio->stage(), before, 64) < 0.002);
        hand().choose("convert");
        QCOMPARE(m_studio->costume().asset().format, "svg");
        QVERIFY(shareDiffering(m_studio->stage(), before, 128) < 0.002);
        QVERIFY(isAbout(inked(), {19, 19, 103, 73}));
    }

    // WINDFALL_PAINTING names a file in which to keep the project, to be compared with Scratch's view of it.
    void paintingWithEveryToolSurvivesASave_data() { addKinds(); }
    void paintingWithEveryToolSurvivesASave()
    {
        editBackdrop();
        useKind();
        hand().draw("line", green, {{-243, 140}, {243, 120}});
        hand().draw("fill", green, {{0, 165}});
        m_studio->document.setCurrentSprite(m_studio->document.project().sprites[1].id);
        gestures::settle();
        useKind();
        paintWithEveryTool();

        const QTemporaryDir folder;
        const QString path = qEnvironmentVariable("WINDFALL_PAINTING", folder.filePath("painting")) + u'-'
                             + QTest::currentDataTag() + ".sb3";
        QVERIFY(saveFile(path, *writeProject(m_studio->document.snapshot())));
        const auto opened = openProjectOrExample(path);
        QVERIFY(opened);
        QVERIFY(shareDiffering(m_studio->stage(), Studio().stage(), 0) > 0.2);
        QCOMPARE(stagePicture(World(opened->project)), m_studio->stage());
    }

    void linesJoinUpIntoAShape()
    {
        hand().draw("line", red, {{-60, 40}, {0, -60}});
        hand().drag({{1, -59}, {60, 40}});
        hand().drag({{61, 41}, {-59, 41}});
        QCOMPARE(m_studio->costume().asset().bytes.count("<path"), 1);
        hand().choose("select");
        hand().click({0, 40});
        hand().pickFill(green);
        QCOMPARE(m_studio->at({0, 10}), green);
        QCOMPARE(m_studio->at({0, 40}), red);
    }

    void altDrawsFromTheMiddleAndDragsOutACopy()
    {
        hand().choose("ellipse");
        hand().drag({{-60, 40}, {-40, 60}}, Qt::AltModifier);
        QVERIFY(isAbout(m_studio->inked(), {-81, 19, 43, 43}));
        hand().choose("select");
        hand().drag({{-60, 40}, {0, 40}, {60, 40}}, Qt::AltModifier);
        QCOMPARE(m_studio->at({-60, 40}), blue);
        QCOMPARE(m_studio->at({60, 40}), blue);
    }

    void severalPointsAreReshapedAtOnce()
    {
        hand().draw("rectangle", red, {{-60, -40}, {60, 40}});
        hand().choose("reshape");
        hand().click({-30, 20});
        hand().drag({{90, -70}, {70, 0}, {40, 70}});
        hand().drag({{60, 40}, {80, 40}, {100, 40}});
        QCOMPARE(m_studio->at({94, -34}), red);
        hand().click({-60, -40}, Qt::ShiftModifier);
        hand().click({100, 40}, Qt::ShiftModifier);
        press(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(isAbout(m_studio->inked(), {-61, -51, 163, 93}));
    }

private:
    const Hand& hand() const { return *m_studio->hand; }
    QWidget& tab() const { return m_studio->tab; }
    UndoStack& undoStack() const { return m_studio->document.undoStack(); }
    QColor at(QPoint point) const { return m_studio->at(point); }
    QRect inked() const { return m_studio->inked(); }

    static void addKinds()
    {
        QTest::addColumn<bool>("isBitmap");
        QTest::newRow("vector") << false;
        QTest::newRow("bitmap") << true;
    }

    void useKind() const
    {
        QFETCH(bool, isBitmap);
        if (isBitmap)
            hand().choose("convert");
    }

    void editBackdrop() const
    {
        m_studio->document.setCurrentSprite(m_studio->document.project().stage().id);
        gestures::settle();
    }

    void drawPlainBox(const QColor& colour, const QRectF& box) const
    {
        hand().choose("rectangle");
        hand().pickOutline({});
        hand().draw("rectangle", colour, {box.topLeft(), box.bottomRight()});
    }

    void paintWithEveryTool() const
    {
        hand().draw("rectangle", yellow, {{-200, -140}, {-110, -80}});
        hand().choose("select");
        hand().drag({{-220, -160}, {-90, -60}});
        const QRectF box(-201.5, -141.5, 93, 63);
        hand().drag({hand().knobOf(box, {1, 0}), {-70, -110}});
        hand().drag({hand().turnKnobOf(box.adjusted(0, 0, 35, 0)), {-100, -170}});
        hand().draw("ellipse", red, {{-40, -150}, {90, -50}});
        hand().choose("eraser");
        hand().drag({{10, -165}, {40, -100}, {100, -90}});
        hand().draw("brush", dark, circleOf({-150, 30}, 50));
        hand().draw("fill", blue, {{-150, 30}});
        hand().draw("line", green, {{120, -150}, {210, -60}});
        hand().draw("text", dark, {{-70, 0}});
        gestures::type("Round & round");
        press(Qt::Key_Return);
        gestures::type("we go!");
        hand().draw("rectangle", green, {{130, 0}, {190, 60}});
        hand().choose("reshape");
        if (hand().canvas().toolKind() == paint::ToolKind::Reshape) {
            hand().click({160, 30});
            hand().drag({{160, 0}, {160, -40}});
            hand().choose("curved");
        }
        hand().choose("select");
        hand().drag({{115, -45}, {210, 75}});
        press(Qt::Key_D, Qt::ControlModifier);
        hand().choose("paint/flip-down");
        hand().choose("paint/back");
        press(Qt::Key_A, Qt::ControlModifier);
        hand().choose("paint/group");
        hand().choose("centre");
        hand().click({-12, -24});
    }

    std::unique_ptr<Studio> m_studio;
};

QTEST_MAIN(PaintToolsTest)
#include "paint_tools_test.moc"
