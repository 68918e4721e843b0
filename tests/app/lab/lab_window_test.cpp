#include "app/features/assets/tile_view.h"
#include "app/features/lab/lab_panel.h"
#include "app/features/lab/plot/plot_view.h"
#include "app/features/stage/monitors/monitor_view.h"
#include "app/features/stage/sprites/sprite_pane.h"
#include "app/features/stage/stage_panel.h"
#include "app/features/stage/stage_view.h"
#include "app/features/window/main_window.h"
#include "app/features/window/notes_panel.h"
#include "app/features/window/top_bar.h"
#include "app/features/window/workbench.h"
#include "tests/app/lab/lab_fixture.h"
#include "tests/support/editor_driver.h"
#include "tests/support/gestures.h"

#include <QAbstractSpinBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

using namespace windfall;
using namespace windfall::fixtures;
using namespace windfall::gestures;

namespace {

int countPixels(const QImage& image, const QColor& colour)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += int(image.pixel(x, y) == colour.rgb());
    }
    return count;
}

} // namespace

class LabWindowTest : public LabFixture {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { m_window.reset(); }

    void tableHasTheNumbersThatSettingsAskFor()
    {
        launch("gravity-velocity");
        click(*m_window, "greenFlag");
        run(3);
        openLab();
        for (const auto& [choice, row] :
             {std::pair("With a Comma: 9,81", "\n3;0,1;"), std::pair("With a Point: 9.81", "\n3,0.1,")}) {
            chooseFromMenuBar(*m_window, -2, {"Numbers for Spreadsheets", choice});
            QVERIFY(
                exported("Table for a Spreadsheet (CSV)…", QString(choice).left(12) + ".csv").contains(row));
        }
    }

    void changedGravityShowsInTheExportedCsv()
    {
        launch("gravity-velocity");
        click(*m_window, "greenFlag");
        run(40);
        openLab();
        click(*m_window, "chooseWatch");
        chooseFromMenu("Player: Y Velocity");
        reactivate(m_window.get());

        const auto* timeline = child<QSlider>("timeline");
        drag(child<QSlider>("timeline"), {timeline->width() - 8.0, 11}, {timeline->width() / 2.0, 11});
        const qint64 rewoundTo = lab().frame();
        QVERIFY(player().isPaused() && rewoundTo > 15 && rewoundTo < 25);

        EditorDriver user(m_window->workbench().codeEditor());
        QVERIFY(user.text().contains("by (-0.1)"));
        user.enter({user.block("data_changevariableby"), "VALUE"}, "-0.3");
        click(*m_window, "pause");
        run(10);

        const QList<QByteArrayList> rows = csvRows(exported("Table for a Spreadsheet (CSV)…", "fall.csv"));
        QCOMPARE(rows.size(), 1 + 40);
        QCOMPARE(rows.first().mid(3, 3), QByteArrayList({"Player.y velocity (pixels/frame)",
                                                         "Player.Y Velocity", "Run 1: Player.y (pixels)"}));
        // The slope is gravity less the air's 2% of the velocity. The motion follows the variable by a frame.
        const auto gravityIn = [&](qint64 frame, int column) {
            const double before = rows[frame - 1][column].toDouble();
            return std::round((rows[frame][column].toDouble() - before + 0.02 * before) * 1e6) / 1e6;
        };
        for (qint64 frame = 3; frame <= rewoundTo + 10; ++frame) {
            QCOMPARE(gravityIn(frame, 4), frame <= rewoundTo ? -0.1 : -0.3);
            QCOMPARE(gravityIn(frame, 3), frame <= rewoundTo + 1 ? -0.1 : -0.3);
            QCOMPARE(gravityIn(frame, 7), -0.1);
        }
    }

    void notesOfferTheExamplesPlot()
    {
        launch("wall-bounce");
        QVERIFY(!m_window->findChild<PlotView*>());
        QVERIFY(!m_window->findChild<QSlider*>("timeline"));
        click(*m_window, "plotSuggestion");
        QCOMPARE(plotted(), QStringList({"Simple.y", "Exact.y"}));
        QVERIFY(child<PlotView>()->isVisible() && m_window->workbench().notes().isVisible());
        QVERIFY(m_window->workbench().codeEditor().height() >= 320);
        QCOMPARE(m_window->size(), QSize(1280, 720));

        press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(child<PlotView>()->isVisible());
    }

    void clickOnASpritePlotsItsHistory()
    {
        launchFall();
        openLab();
        QVERIFY(plot().lanes.isEmpty());
        click(&stage(), stage().stageToView().map(QPointF(-140, 47.5)));
        QCOMPARE(plotted(), QStringList({"Ball.y", "Ball.y velocity"}));
        QCOMPARE(plot().lanes.first().traces.first().curve.valueAt(4), 97.5);

        TileView& tiles = m_window->workbench().spritePane().railList();
        click(tiles.viewport(), tiles.tileRect(1).center());
        QCOMPARE(plotted(), QStringList({"Cloud.x", "Cloud.x velocity"}));
    }

    void clickOnAMonitorPlotsItsVariable()
    {
        launchFall();
        click(child<MonitorView>());
        QVERIFY(plotted().isEmpty());
        openLab();
        click(child<MonitorView>());
        QCOMPARE(plotted(), {"Ball.v"});
        QCOMPARE(child<QLabel>("reading")->text(), "−5");
        click(*m_window, "removeWatch");
        QVERIFY(plotted().isEmpty());
    }

    void cursorAndTimelineMoveTogether()
    {
        launchFall({"Ball.y"});
        click(child<PlotView>(), inPlot(8));
        QCOMPARE(ballY(), 91);
        QCOMPARE(child<QSlider>("timeline")->value(), 8);
        QCOMPARE(child<QLabel>("moment")->text(), "frame 8");
        drag(child<PlotView>(), inPlot(8), inPlot(16));
        QCOMPARE(ballY(), 66);
        QVERIFY(!lab().selection());

        child<QSlider>("timeline")->setFocus();
        press(Qt::Key_Left);
        QCOMPARE(child<QLabel>("reading")->text(), "70 pixels");
    }

    void selectionShowsItsSlopeInEitherUnits()
    {
        launchFall({"Ball.y", "Ball.y velocity"});
        drag(child<PlotView>(), inPlot(4, 1), inPlot(16, 1));
        QCOMPARE(child<QLabel>("labAdvice")->text(),
                 "Ball: y velocity goes down by 0.25 pixels/frame each frame. "
                 "That is an acceleration of −0.25 pixels/frame². It fits exactly.");
        QCOMPARE(child<QLabel>("reading")->text(), "acceleration −0.25 pixels/frame²");

        click(*m_window, "useMetres");
        retype(child<QAbstractSpinBox>("pixelsPerMetre")->findChild<QLineEdit*>(), "25");
        press(Qt::Key_Return);
        QVERIFY2(child<QLabel>("labAdvice")->text().contains("acceleration of −9 m/s²."),
                 qPrintable(child<QLabel>("labAdvice")->text()));
        QCOMPARE(plot().lanes.last().title, "velocity (m/s)");
        QCOMPARE(child<QLabel>("moment")->text(), "0.67 s");
        QTest::keyPress(keyboardOwner(), Qt::Key_Up);
        QCOMPARE(player().runtime().keysDown(), {"up arrow"});
    }

    void keysSelectAStretch()
    {
        launchFall({"Ball.y", "Ball.v"});
        child<PlotView>()->setFocus();
        for (int step = 0; step < 3; ++step)
            press(Qt::Key_Left, Qt::ShiftModifier);
        press(Qt::Key_Down);
        const PlotSelection selection = lab().selection().value_or(PlotSelection());
        QCOMPARE(std::pair(selection.from, selection.to), std::pair(17.0, 20.0));
        QVERIFY(child<QLabel>("labAdvice")->text().contains("The slope is −0.25 per frame."));
        press(Qt::Key_Escape);
        QVERIFY(!lab().selection());
    }

    void buttonsPauseAndStep()
    {
        launchFall({"Ball.y"});
        click(*m_window, "pause");
        run(5);
        QCOMPARE(lab().frame(), 20);
        click(*m_window, "stepFrame");
        QCOMPARE(ballY(), 42.25);
        click(*m_window, "stepBack");
        QCOMPARE(ballY(), 47.5);

        click(*m_window, "stepBlock");
        QVERIFY(player().runtime().nextBlock());
        QCOMPARE(lab().frame(), 20);
        QCOMPARE(lab().recording().frames().last, 21);
        click(*m_window, "stepFrame");
        QCOMPARE(child<QLabel>("reading")->text(), "42.25 pixels");
    }

    void closingEndsPauseAndSlowMotion()
    {
        launchFall({"Ball.y"});
        click(*m_window, "slowMotion");
        chooseFromMenu("4 Times Slower");
        reactivate(m_window.get());
        click(*m_window, "pause");
        QCOMPARE(player().speed(), 0.25);
        click(*m_window, "closeLab");
        QVERIFY(!player().isPaused() && player().speed() == 1);
        QVERIFY(!child<PlotView>()->isVisible() && !child<QSlider>("timeline")->isVisible());
    }

    void plotTurnsThePageAndZooms()
    {
        launchFall({"Ball.v"});
        player().runFrames(980);
        QVERIFY(plot().frames.first > 0 && plot().frames.contains(1000));
        click(*m_window, "zoomPlotOut");
        QCOMPARE(plot().frames, Stretch({0, 1200}));
        click(child<PlotView>(), inPlot(100));
        click(*m_window, "zoomPlotIn");
        click(*m_window, "zoomPlotIn");
        QCOMPARE(plot().frames, Stretch({0, 300}));
    }

    void plotStaysWithTheFallAfterTheLanding()
    {
        launch("gravity-velocity");
        openLab();
        click(*m_window, "greenFlag");
        run(700);
        QCOMPARE(plot().frames, Stretch({0, 120}));
        QTest::keyPress(keyboardOwner(), Qt::Key_Up);
        run(5);
        QVERIFY(plot().frames.contains(705));
    }

    void trailAndArrowsAreOnlyOnTheWindow()
    {
        launchFall();
        openLab();
        const QImage bare = stage().grab().toImage();
        QVERIFY(lab().show({"Ball.y"}));
        waitForHistory(lab());
        const QPoint tenthDot = stage().stageToView().map(QPointF(-170, 86)).toPoint();
        QCOMPARE(stage().grab().toImage().pixel(tenthDot), lineColour(0).rgb());
        settle();
        click(*m_window, "showTrail");
        QVERIFY(stage().grab().toImage() != bare);
        click(*m_window, "showArrows");
        QCOMPARE(stage().grab().toImage(), bare);
    }

    void plotIsSavedAsAPicture()
    {
        launchFall({"Ball.y", "Ball.v"});
        const QImage picture = QImage::fromData(exported("Picture (PNG)…", "fall.png"), "png");
        const QImage withoutLegend = picture.copy(0, 0, picture.width() / 2, picture.height());
        QVERIFY(countPixels(withoutLegend, lineColour(0)) > 300);
        QVERIFY(countPixels(withoutLegend, lineColour(1)) > 300);
    }

    void smallestWindowCutsNoButtonAndHidesNoTimeline()
    {
        launchFall({"Ball.y"});
        click(*m_window, "useMetres");
        m_window->resize(m_window->minimumSize());
        settle();
        settle();
        for (const QToolButton* button :
             child<LabPanel>()->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly))
            QVERIFY2(button->isHidden() || button->width() >= button->sizeHint().width(),
                     qPrintable(button->objectName()));
        QVERIFY(inWindow(child<QSlider>("timeline"), {}).y()
                >= inWindow(&stage(), stage().rect().bottomLeft()).y());
    }

    void labOutlivesNewWidgets()
    {
        launchFall({"Ball.v"});
        Q_EMIT m_window->topBar().preferencesChanged();
        settle();
        run(4);
        QVERIFY(child<PlotView>()->isVisible());
        QCOMPARE(child<QLabel>("reading")->text(), "−6");
    }
};

QTEST_MAIN(LabWindowTest)
#include "lab_window_test.moc"
