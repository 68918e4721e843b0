// Whole investigations, by mouse and keyboard: predicting, fitting, comparing and reporting.

#include "app/features/lab/lab_panel.h"
#include "app/features/lab/plot/data_placing.h"
#include "app/features/stage/monitors/monitor_view.h"
#include "tests/app/lab/lab_fixture.h"
#include "tests/support/editor_driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

using namespace windfall;
using namespace windfall::fixtures;
using namespace windfall::gestures;

namespace {

// With gravity typed in m/s², at 100 pixels a metre.
QString bouncingText()
{
    return "//@ list heights\n//@ sprite Ball\n//@ variable v: 0\nwhen flag clicked\nset [g v] to (4.5)\ngo "
           "to x: (0) y: (120)\n"
           "set [v v] to (0)\ndelete all of [heights v]\nforever\nchange [v v] by ((g) / (-9))\nchange y by "
           "(v)\nchange x by (1)\n"
           "if <(y position) < (-100)> then\nset y to (-100)\nset [v v] to ((v) * (-0.8))\nend\nadd (y "
           "position) to [heights v]";
}

// As Tracker copies it in German, from a video at 25 frames a second.
QString realDrop()
{
    QString table = "Masse_A\nt\ty\n";
    for (int frame = 0; frame <= 14; ++frame) {
        const double time = frame / 25.0;
        const double wobble = frame % 3 == 1 ? 0.002 : -0.001;
        table += QStringLiteral("%1\t%2\n")
                     .arg(12 + time, 0, 'f', 2)
                     .arg(1.8 - 4.905 * time * time + wobble, 0, 'f', 3);
    }
    return table.replace(u'.', u',');
}

} // namespace

class InvestigationTest : public LabFixture {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { m_window.reset(); }

    void newcomerSeesEightTools()
    {
        launchFall();
        openLab();
        QStringList shown;
        for (const QWidget* control : child<LabPanel>()->findChildren<QWidget*>()) {
            if (control->isVisible()
                && (control->inherits("QAbstractButton") || control->inherits("QAbstractSpinBox")))
                shown.append(control->objectName());
        }
        shown.sort();
        QCOMPARE(shown, QStringList({"chooseWatch", "closeLab", "moreInLab", "showArrows", "showTrail",
                                     "useMetres", "zoomPlotIn", "zoomPlotOut"}));
    }

    void parabolaGivesTheGravityOfTheEarthAndOfMars()
    {
        launch("projectile");
        click(*m_window, "plotSuggestion");
        choose("chooseWatch", {"Ball: y"});
        click(*m_window, "greenFlag");
        run(90);
        drag(child<PlotView>(), inPlot(0.2), inPlot(2.5));
        click(*m_window, "fitParabola");
        QVERIFY2(advice().startsWith("Ball: y follows a parabola, with an acceleration of −9.8 m/s²."),
                 qPrintable(advice()));
        QCOMPARE(readings(),
                 QStringList({"slope changes by −9.8", "slope −9.8 per second", "acceleration −9.8 m/s²"}));

        QVERIFY(player().isPaused());
        click(&stage(), stage().stageToView().map(QPointF(14, -160)));
        run(170);
        drag(child<PlotView>(), inPlot(3.3), inPlot(8.5));
        click(*m_window, "fitParabola");
        QVERIFY2(advice().contains("acceleration of −3.71 m/s²."), qPrintable(advice()));
    }

    void keyThatCannotActWhilePausedSaysSo()
    {
        launch("projectile");
        openLab();
        click(*m_window, "pause");
        press(Qt::Key_A);
        QVERIFY(!child<QLabel>("toast"));
        press(Qt::Key_Space);
        QVERIFY(child<QLabel>("toast")->text().startsWith("Time is stopped."));
    }

    void dragAcrossABounceGivesGravity()
    {
        launchBounce({"Ball.y", "Ball.y velocity"});
        for (const int lane : {0, 1}) {
            drag(child<PlotView>(), inPlot(15, lane), inPlot(60, lane));
            QVERIFY2(
                advice().contains("acceleration of −0.5 pixels/frame². There is a jump, a bounce or a rest"),
                qPrintable(advice()));
        }
        drag(child<PlotView>(), inPlot(15), inPlot(75));
        click(*m_window, "fitLine");
        QVERIFY2(advice().startsWith("Ball: y is not straight here"), qPrintable(advice()));
    }

    void experimentFindsTheLongestRange()
    {
        launch("projectile");
        openLab();
        choose("moreInLab", {"Experiment…"});
        pick("variable", "angle");
        pick("observed", "Ball: distance");
        pick("outcome", "at the end");
        enter("seconds", "3");
        press(Qt::Key_Return);
        reactivate(m_window.get());
        while (lab().isExperimenting())
            settle();
        QVERIFY2(advice().startsWith("The largest result is 14.69, when angle is 45."), qPrintable(advice()));
        QCOMPARE(lab().history().last, 0);
        const QList<QByteArrayList> rows = csvRows(exported("Table for a Spreadsheet (CSV)…", "range.csv"));
        QCOMPARE(rows.first(), QByteArrayList({"angle", "Ball: distance at the end"}));
        QCOMPARE(rows.size(), 1 + 86);
        click(*m_window, "backToTime");
        QCOMPARE(plot().page, PlotPage::Time);
    }

    void experimentShowsProgressAndStops()
    {
        launchBounce({"Ball.y"});
        choose("moreInLab", {"Experiment…"});
        enter("step", "0,001");
        QVERIFY(!inDialog<QPushButton>("formAction")->isEnabled());
        enter("step", "0,01");
        enter("seconds", "180");
        press(Qt::Key_Return);
        reactivate(m_window.get());
        while (results().isEmpty())
            settle();
        QCOMPARE(child<QProgressBar>()->value(), results().size());
        click(*m_window, "stopExperiment");
        const qsizetype done = results().size();
        settle();
        QVERIFY(results().size() == done && done < child<QProgressBar>()->maximum()
                && !child<QProgressBar>()->isVisible());
    }

    void pastedDropIsMatchedByTuningGravity()
    {
        launchBounce({"Ball.y"});
        pasteDrop();
        QList<double> gaps;
        EditorDriver user(m_window->workbench().codeEditor());
        for (const char* gravity : {"6", "8", "9.8", "12"}) {
            user.enter({user.block("data_setvariableto"), "VALUE"}, gravity);
            click(*m_window, "greenFlag");
            run(40);
            gaps.append(advice().section(u' ', -2, -2).toDouble());
        }
        QVERIFY(gaps[0] > gaps[1] && gaps[1] > gaps[2] && gaps[3] > 10 * gaps[2]);
        QVERIFY(gaps[2] > 0 && gaps[2] < 0.004);

        drag(child<PlotView>(), placeOfData(12), placeOfData(1));
        QVERIFY2(advice().contains(QRegularExpression(
                     "^Pasted data follows a parabola, with an acceleration of −9\\.(7[5-9]|8)")),
                 qPrintable(advice()));
    }

    void dataIsShiftedByDraggingAndHauntsTheStage()
    {
        launchBounce({"Ball.y"});
        lab().seek(12);
        const QImage before = stage().grab().toImage();
        pasteDrop();
        const QPointF ghost = ghostPositions(lab(), {12, 12}).first();
        // The sprite's fall began half a frame before frame 0.
        QVERIFY(ghost.x() == 12 && std::abs(ghost.y() - (120 - 490.5 * std::pow(12.5 / 30, 2))) < 0.5);
        const QPoint onStage = stage().stageToView().map(ghost - QPointF(8, 8)).toPoint();
        QVERIFY(stage().grab().toImage().pixel(onStage) != before.pixel(onStage));

        click(*m_window, "moveData");
        const QPointF shift = dataShift(lab());
        const QPointF dot = placeOfData(5);
        const QPointF distance(plot().xOf(0.2) - plot().xOf(0),
                               plot().lanes[0].yOf(0.5) - plot().lanes[0].yOf(0));
        drag(child<PlotView>(), dot, dot + distance);
        QVERIFY((dataShift(lab()) - shift - QPointF(0.2, 0.5)).manhattanLength() < 0.03);
        click(*m_window, "toolDone");
        click(*m_window, "editData");
        reactivate(m_window.get());
        click(inDialog<QCheckBox>("followsStart"), {8, 10});
        click(inDialog<QPushButton>("formAction"));
        QCOMPARE(dataShift(lab()), shift);
    }

    void tableIsDroppedOrOpened()
    {
        launchBounce({});
        const QString path = m_folder.filePath("video.CSV");
        QVERIFY(saveFile(path, "frame;time (ms);y (cm)\n1;500;3\n2;540;3\n3;580;5\n4;620;11"));
        dropFile(m_window.get(), {700, 20}, path);
        reactivate(m_window.get());
        auto* table = inDialog<QTableView>();
        click(table->viewport(), table->visualRect(table->model()->index(1, 0)).center());
        click(inDialog<QCheckBox>("countsDownwards"), {8, 10});
        click(inDialog<QPushButton>("formAction"));
        reactivate(m_window.get());
        QCOMPARE(lab().dataOverlay().values().points.last(), QPointF(0.62, -0.11));
        QCOMPARE(lab().dataOverlay().startTime(), 0.54);
        QCOMPARE(plotted(), {"Ball.y"});

        QVERIFY(saveFile(path, "t,y\n"));
        choose("moreInLab", {"Open Real Data…"});
        answerFileDialog(path);
        QVERIFY(messageText().contains("video.CSV"));
        QCOMPARE(lab().dataOverlay().values().points.size(), 4);
    }

    void sketchStaysBesideTheRun()
    {
        launchText(bouncingText());
        QVERIFY(lab().show({"Ball.y"}));
        choose("moreInLab", {"Sketch What You Expect"});
        drag(child<PlotView>(), plot().placeOf({0, 120}, plot().lanes[0]),
             plot().placeOf({60, -120}, plot().lanes[0]));
        click(*m_window, "toolDone");
        click(*m_window, "greenFlag");
        run(60);
        const QList<Trace> lines = plot().lanes[0].traces;
        QCOMPARE(lines.size(), 2);
        QVERIFY(std::abs(lines.first().curve.valueAt(30)) < 5);
        QCOMPARE(m_window->session().work().status(), Work::Status::Unsaved);
        click(*m_window, "removeSketch");
        answerMessage("Remove");
        QCOMPARE(plot().lanes[0].traces.size(), 1);
    }

    void keysSketchToo()
    {
        launchText(bouncingText());
        QVERIFY(lab().show({"Ball.y"}));
        choose("moreInLab", {"Sketch What You Expect"});
        child<PlotView>()->setFocus();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right,
                                  Qt::Key_Left, Qt::Key_Escape})
            press(key);
        const Curve sketch = plot().lanes[0].traces.first().curve;
        QVERIFY(std::abs(sketch.points.last().x() - 12) < 0.5
                && sketch.points.last().y() < sketch.valueAt(6) - 5);
        QCOMPARE(lab().tool(), Lab::Tool::Measure);
    }

    void threeNamedRunsAreComparedAndExported()
    {
        launchBounce({"Ball.y velocity"});
        EditorDriver user(m_window->workbench().codeEditor());
        for (const auto& [name, nextGravity] : {std::pair("Light", "9"), std::pair("=Heavy", "1.8")}) {
            choose("moreInLab", {"Keep This Run"});
            retype(m_window->findChildren<QLineEdit*>("runName").last(), name);
            press(Qt::Key_Return);
            user.enter({user.block("data_setvariableto"), "VALUE"}, nextGravity);
            click(*m_window, "greenFlag");
            run(20);
        }
        drag(child<PlotView>(), inPlot(3), inPlot(15));
        QCOMPARE(readings(), QStringList({"slope −0.2 pixels/frame²", "slope −0.5 pixels/frame²",
                                          "slope −1 pixels/frame²"}));
        const QList<QByteArrayList> rows = csvRows(exported("Table for a Spreadsheet (CSV)…", "runs.csv"));
        QCOMPARE(rows[0].mid(3), QByteArrayList({"Light: Ball.y velocity (pixels/frame)",
                                                 "'=Heavy: Ball.y velocity (pixels/frame)"}));
        QCOMPARE(rows[10].mid(2), QByteArrayList({"-2", "-5", "-10"}));
    }

    void wikisMethodsAreComparedOnOnePlot()
    {
        launch("gravity-direct");
        click(*m_window, "plotSuggestion");
        click(*m_window, "greenFlag");
        run(60);
        QVERIFY(m_window->files().readExample("gravity-velocity"));
        settle();
        click(*m_window, "greenFlag");
        run(60);
        click(*m_window, "keepEarlierRun");
        const QList<Lane> lanes = plot().lanes;
        QCOMPARE(lanes[0].traces.first().name, "Falling step by step: Run 1");
        QCOMPARE(lanes[0].traces.first().curve.points.first(), lanes[0].traces.last().curve.points.first());
        QCOMPARE(lanes[1].traces.first().curve.valueAt(30), -1);
        choose("moreInLab", {"Start Kept Runs at the Same Place"});
        QCOMPARE(plot().lanes[0].traces.first().curve.valueAt(1), 99);
        QVERIFY(m_window->files().readExample("platformer"));
        QCOMPARE(lab().notebook().runs.size(), 1);
    }

    void anythingIsPlottedAgainstAnything()
    {
        launchBounce({"Ball.y"});
        choose("moreInLab", {"Plot Against", "Ball: x"});
        QCOMPARE(plot().bottom.title, "Ball: x (pixels)");
        drag(child<PlotView>(), inPlot(35), inPlot(70));
        QVERIFY2(advice().contains(
                     "slope changes by −0.5 each time x goes up by 1 pixels. The parabola is highest at"),
                 qPrintable(advice()));

        choose("chooseWatch", {"heights"});
        QCOMPARE(plot().bottom.title, "item number");
        QCOMPARE(plot().lanes[0].traces.first().curve.valueAt(2), 118.5);
        click(*m_window, "removeWatch");
        QCOMPARE(plot().page, PlotPage::Time);
    }

    void energyFollowsTheMassThatIsTyped()
    {
        launchBounce({});
        choose("chooseWatch", {"Energy", "Ball: total energy"});
        QVERIFY2(advice().endsWith("a gravity of 0.5 pixels/frame²."), qPrintable(advice()));
        click(*m_window, "editEnergy");
        reactivate(m_window.get());
        enter("mass", "3");
        enter("ground", "-100");
        press(Qt::Key_Return);
        QCOMPARE(plot().lanes[0].traces.first().curve.valueAt(20),
                 3 * (0.5 * 220 + 0.5)); // It goes sideways at 1.
    }

    void menuTellsMeasurementsFromVariables()
    {
        launchBounce({});
        click(*m_window, "chooseWatch");
        QStringList entries;
        for (const QAction* action : QApplication::activePopupWidget()->actions())
            entries.append(action->text());
        QCOMPARE(entries.first(), "Measured from its motion");
        QCOMPARE(entries.mid(entries.indexOf("Variables"), 5),
                 QStringList({"Variables", "Ball: v", "g", "Lists", "heights"}));
        QApplication::activePopupWidget()->close();
    }

    void labIsSavedWithTheProject()
    {
        launchBounce({"Ball.y", "Ball.v"});
        pasteDrop();
        choose("moreInLab", {"Keep This Run"});
        choose("moreInLab", {"Sketch What You Expect"});
        drag(child<PlotView>(), inPlot(0.1), inPlot(0.4));
        choose("moreInLab", {"Lab Report…"});
        click(inDialog<QWidget>("reportFindings"));
        type("It falls faster.");
        press(Qt::Key_Escape);
        reactivate(m_window.get());
        click(*m_window, "spriteDetails");
        retype(child<QLineEdit>("spriteName"), "Apple");
        press(Qt::Key_Return);
        const double gap = gapToData(lab(), {});
        press(Qt::Key_S, Qt::ControlModifier);
        answerFileDialog(m_folder.filePath("lab.sb3"));

        launch(m_folder.filePath("lab.sb3"));
        openLab();
        QCOMPARE(plotted(), QStringList({"Apple.y", "Apple.v"}));
        QCOMPARE(plot().lanes[0].traces.size(), 4);
        QCOMPARE(gapToData(lab(), {TraceId::Source::Kept}), gap);
        QCOMPARE(lab().notebook().words.findings, "It falls faster.");
        QCOMPARE(m_window->session().work().status(), Work::Status::Safe);
    }

    void lessonKeepsItsLab()
    {
        launch({});
        QVERIFY(m_window->classroom().beginBundledLesson("fall-faster"));
        lab().changeWork([](Notebook& notebook) { notebook.words.prediction = "Faster."; });
        m_window->session().work().keep();
        launch({});
        QVERIFY(m_window->classroom().beginBundledLesson("fall-faster"));
        QCOMPARE(lab().notebook().words.prediction, "Faster.");
    }

    void reportHasWordsPlotsFitsStageAndBlocks()
    {
        launchBounce({"Ball.y"});
        drag(child<PlotView>(), inPlot(3), inPlot(25));
        choose("moreInLab", {"Lab Report…"});
        type("Bounce & fall");
        click(inDialog<QPushButton>("formAction"));
        answerFileDialog(m_folder.filePath("report.html"));
        const QString report = QString::fromUtf8(*readFile(m_folder.filePath("report.html")));
        for (const char* part : {"<h1>Bounce &amp; fall</h1>", "alt=\"Plot\"", "acceleration of −0.5",
                                 "alt=\"The stage\"", "set [g v] to"})
            QVERIFY2(report.contains(QString::fromUtf8(part)), part);
    }

    void fullScreenHasThePlotBesideTheStage()
    {
        launchBounce({"Ball.y"});
        click(*m_window, "fullScreen");
        m_window->showNormal();
        m_window->resize(1366, 768);
        settle();
        const auto* view = child<PlotView>();
        QVERIFY(view->isVisible() && view->width() > 650 && view->height() > 450 && stage().width() > 560);
        QVERIFY(inWindow(view, view->rect().topRight()).x() < inWindow(&stage(), {}).x());
        const double magnification = view->width() / plot().size.width();
        drag(child<PlotView>(), inPlot(3) * magnification, inPlot(25) * magnification);
        QVERIFY(advice().contains("acceleration of −0.5"));
        click(*m_window, "closeLab");
        QVERIFY(stage().width() > 900);
    }

private:
    void launchText(const QString& text)
    {
        QVERIFY(saveFile(m_folder.filePath("project.txt"), text.toUtf8()));
        launch(m_folder.filePath("project.txt"));
    }

    void launchBounce(const QStringList& watches)
    {
        launchText(bouncingText());
        QVERIFY(lab().show(watches));
        click(*m_window, "greenFlag");
        run(100);
    }

    void choose(const QString& button, const QStringList& path)
    {
        click(*m_window, button);
        for (const QString& text : path)
            chooseFromMenu(text);
        reactivate(m_window.get());
    }

    void pasteDrop()
    {
        QGuiApplication::clipboard()->setText(realDrop());
        choose("moreInLab", {"Paste Real Data"});
        enter("pixelsPerMetre", "100");
        press(Qt::Key_Return);
        reactivate(m_window.get());
    }

    template <typename Widget>
    static Widget* inDialog(const QString& name = {})
    {
        return openDialog<QDialog>()->findChild<Widget*>(name);
    }

    static void enter(const QString& field, const QString& text)
    {
        retype(inDialog<QDoubleSpinBox>(field)->findChild<QLineEdit*>(), text);
    }

    static void pick(const QString& name, const QString& text)
    {
        auto* box = inDialog<QComboBox>(name);
        box->setFocus();
        press(Qt::Key_Home);
        while (box->currentText() != text && box->currentIndex() + 1 < box->count())
            press(Qt::Key_Down);
        QCOMPARE(box->currentText(), text);
    }

    QPointF placeOfData(qsizetype index)
    {
        const Lane& lane = plot().lanes.first();
        return plot().placeOf(lane.traces.last().curve.points[index], lane);
    }

    QStringList readings()
    {
        QStringList texts;
        for (const QLabel* label : m_window->findChildren<QLabel*>("reading"))
            texts.append(label->text());
        return texts;
    }

    QString advice() { return child<QLabel>("labAdvice")->text(); }
    Points results() { return lab().notebook().experiment.value_or(Experiment()).results; }
};

QTEST_MAIN(InvestigationTest)
#include "investigation_test.moc"
