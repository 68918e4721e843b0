#include "app/document/renaming.h"
#include "app/features/lab/motion_overlay.h"
#include "app/features/lab/plot/chart_painter.h"
#include "app/features/lab/plot/plot.h"
#include "app/features/lab/readings.h"
#include "app/features/lab/report/plot_export.h"
#include "app/features/lab/timeline_strip.h"
#include "projects/bundled/examples/examples.h"
#include "projects/headless/state_line.h"
#include "tests/app/lab/fixtures.h"
#include "tests/support/random_project.h"

#include "app/features/lab/plot/advice.h"
#include "app/features/lab/plot/fit_reading.h"
#include "app/features/lab/report/lab_report.h"
#include "projects/lab/notebook_file.h"
#include <QLabel>
#include <QPainter>
#include <QSignalSpy>
#include <QTest>

using namespace windfall;
using namespace windfall::fixtures;

namespace {

// A run with a fixed seed and a clock that the test turns, from the green flag on.
struct LabRig {
    explicit LabRig(const Project& project) : document(project)
    {
        player.useManualClock();
        document.reset(project);
        player.post(GreenFlag{});
    }

    Watch watch(const QString& name) const { return *findWatch(document.project(), name); }
    double value(const QString& name, qint64 frame) const
    {
        return lab.recording().valueAt(watch(name), frame);
    }
    double earlier(const QString& name, qint64 frame, TraceId::Source source = TraceId::Source::Earlier) const
    {
        return runSeries(lab, {source, watch(name)}, {frame, frame}, {}).at(frame);
    }
    QString findingOver(const QString& name, double from, double to)
    {
        lab.select(PlotSelection{from, to, {.watch = watch(name)}});
        return findingOn(lab, lab.notebook().page);
    }
    void setGravity(double gravity)
    {
        document.edit("Gravity", [&](Project& project) { project.sprites[0].variables[0].value = gravity; });
    }
    void playFrame(const InputScript& input, qint64 frame)
    {
        for (const ScriptedEvent& scripted : input) {
            if (scripted.frame == frame)
                player.post(scripted.event);
        }
        player.runFrames(1);
    }

    Document document;
    Player& player = document.player();
    Lab lab{document};
};

// Looks at the run in every way that the lab can.
void useWholeLab(Lab& lab, int turn)
{
    const World& world = lab.document().world();
    const std::vector<const Target*> targets = world.backToFront();
    const Target& target = *targets[size_t(turn) % targets.size()];
    lab.plotTarget(target.id);
    if (const QList<Watch> watches = watchesOf(world.spriteOf(target)); !watches.isEmpty())
        lab.addWatch(watches.last());
    const Sprite& sprite = world.spriteOf(target);
    for (const Watch& watch : energiesOf(sprite).mid(2) + distancesFrom(sprite, world.project()).mid(0, 1)
                                  + listsOf(sprite).mid(0, 1))
        lab.addWatch(watch);
    if (const QList<Watch> watches = lab.watches(); !watches.isEmpty()) {
        lab.changeWork([&](Notebook& notebook) {
            notebook.data = *RealData::read("drop", "t,y,x\n0,1,0\n0.5,0.5,1\n3,0,2");
            notebook.data->watch = watches.first();
            if (!world.project().stage().variables.isEmpty())
                notebook.experiment = {
                    watchesOf(world.project().stage()).first(), 1, 2, 1, watches.first(), {}, 0.1};
        });
        lab.keepPresentRun();
        lab.runExperiment();
        while (lab.isExperimenting())
            QCoreApplication::processEvents();
        lab.select(PlotSelection{1, 50, {.watch = watches.first()}});
    }
    QImage stage(stageWidth, stageHeight, QImage::Format_RGB32);
    QPainter painter(&stage);
    paintMotionOverlay(painter, QTransform::fromTranslate(240, 180), lab);
    for (const PlotPage page : {PlotPage::Time, PlotPage::Lists, PlotPage::Experiment}) {
        layOutPlot(lab, page, {0, 120}, {500, 200});
        findingOn(lab, page);
    }
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void traceIsTheSameWithTheLabOnAndOff_data()
    {
        QTest::addColumn<int>("seed");
        int seed = 0;
        for (const Example& example : bundledExamples())
            QTest::newRow(qPrintable(example.name)) << ++seed;
        for (int count = 0; count < 40; ++count)
            QTest::addRow("generated %d", count) << ++seed;
    }
    void traceIsTheSameWithTheLabOnAndOff()
    {
        constexpr int frames = 60;
        QFETCH(int, seed);
        const QString name = QTest::currentDataTag();
        const Project project = findExample(name) ? *loadExample(name) : randomProject(seed);
        InputScript input = randomInput(seed, frames);
        input.append({{10, KeyChange{"right arrow"}}, {35, KeyChange{"up arrow"}}});
        LabRig off(project);
        LabRig on(project);
        for (int frame = 1; frame <= frames; ++frame) {
            off.playFrame(input, frame);
            on.playFrame(input, frame);
            // It is open for two stretches, so it both replays and follows.
            on.lab.setOpen(frame > seed % 20 && frame != 45);
            waitForHistory(on.lab);
            if (frame % 7 == 0)
                useWholeLab(on.lab, frame + seed);
            QCOMPARE(*stateLine(on.player.runtime()), *stateLine(off.player.runtime()));
        }
        QCOMPARE(on.lab.recording().frames(), Stretch({1, frames}));
        QCOMPARE(on.document.world().penLayer().image(), off.document.world().penLayer().image());
    }

    void replayedHistoryEqualsOneMeasuredLive()
    {
        for (quint32 seed = 100; seed < 120; ++seed) {
            const Project project = randomProject(seed);
            const InputScript input = randomInput(seed, 70);
            LabRig live(project);
            LabRig late(project);
            live.lab.setOpen(true);
            for (int frame = 1; frame <= 70; ++frame) {
                live.playFrame(input, frame);
                late.playFrame(input, frame);
            }
            late.lab.setOpen(true);
            waitForHistory(late.lab);
            for (int frame = 1; frame <= 70; ++frame) {
                QVERIFY(late.lab.recording().has(frame));
                QVERIFY2(!late.lab.recording().differsAt(frame, live.lab.recording()),
                         qPrintable(QString::number(seed)));
            }
        }
    }

    void closedLabMeasuresNothing()
    {
        LabRig rig(projectOf(fallingText()));
        rig.lab.suggest({"Ball.y"});
        const QSignalSpy changes(&rig.lab, &Lab::changed);
        rig.player.runFrames(10);
        rig.lab.plotSprite(rig.watch("Ball.y").sprite);
        QCOMPARE(changes.count(), 0);
        QCOMPARE(rig.lab.recording().frames().count(), 0);
    }

    void variableMadeLaterIsMeasuredFromThenOn()
    {
        LabRig rig(projectOf(fallingText()));
        rig.lab.setOpen(true);
        rig.player.runFrames(5);
        rig.document.editSprite("Add", [](Sprite& sprite) { sprite.variables.prepend({"id", "mass", 7}); });
        rig.player.runFrames(5);
        rig.lab.addWatch(rig.watch("Ball.mass"));
        waitForHistory(rig.lab);
        QVERIFY(std::isnan(rig.value("Ball.mass", 5)));
        QCOMPARE(rig.value("Ball.mass", 6), 7);
        QCOMPARE(rig.value("Ball.v", 4), -1);
        QCOMPARE(rig.value("Ball.v", 8), -2);
    }

    void watchesFollowRenamingAndDeleting()
    {
        LabRig rig(projectOf(fallingText()));
        QVERIFY(rig.lab.show({"Ball.y", "Stage.g"}));
        rig.player.runFrames(4);
        const SpriteId ball = rig.watch("Ball.y").sprite;
        rig.document.edit(
            "Rename", [&](Project& project) { renameSprite(project, Catalogue::standard(), ball, "Apple"); });
        QCOMPARE(rig.lab.watches().first().label(), "Apple: y");
        QCOMPARE(rig.value("Apple.y", 4), 97.5);
        rig.document.edit("Delete", [](Project& project) { project.sprites.removeLast(); });
        QCOMPARE(rig.lab.watches(), {rig.watch("Stage.g")});
    }

    void cloneIsMeasuredApartFromItsSprite()
    {
        LabRig rig(projectOf("when flag clicked\ncreate clone of (myself v)\n\nwhen I start as a "
                             "clone\nforever\nchange x by (2)"));
        rig.lab.setOpen(true);
        rig.player.runFrames(10);
        rig.lab.plotTarget(rig.document.world().clonesOf(1).front());
        waitForHistory(rig.lab);
        const Watch velocity = rig.lab.watches().last();
        QCOMPARE(velocity.label(), "Sprite1 (clone 1): x velocity");
        QCOMPARE(rig.lab.recording().valueAt(velocity, 5), 2);
        QCOMPARE(rig.value("Sprite1.x velocity", 5), 0);
    }

    void flagLeavesAnEarlierRunThatCanBeKept()
    {
        LabRig rig(projectOf(fallingText()));
        QVERIFY(rig.lab.show({"Ball.v"}));
        const auto runWith = [&](double gravity) {
            rig.setGravity(gravity);
            rig.player.post(GreenFlag{});
            rig.player.runFrames(10);
        };
        runWith(-1);
        QVERIFY(!rig.lab.earlierRun());
        runWith(-2);
        QCOMPARE(rig.earlier("Ball.v", 4), -4);
        QCOMPARE(rig.value("Ball.v", 4), -8);
        rig.lab.keepEarlierRun();
        runWith(-3);
        QCOMPARE(rig.earlier("Ball.v", 4, TraceId::Source::Kept), -4);
        QCOMPARE(rig.earlier("Ball.v", 4), -8);
    }

    void rewoundRunBecomesTheEarlierOneOnceItDiffers()
    {
        LabRig rig(projectOf(fallingText()));
        QVERIFY(rig.lab.show({"Ball.v"}));
        rig.player.runFrames(30);
        rig.lab.seek(10);
        rig.player.setPaused(false);
        rig.player.runFrames(2);
        QCOMPARE(rig.lab.recording().frames().last, 12);
        QVERIFY(!rig.lab.earlierRun());
        rig.setGravity(-1);
        rig.player.runFrames(2);
        QCOMPARE(rig.value("Ball.v", 14), -5);
        QCOMPARE(rig.earlier("Ball.v", 28), -7);
    }

    void runOfAnotherProjectIsNamedAndShownOnceItIsKept()
    {
        LabRig rig(projectOf(fallingText("Ball", "-1")));
        rig.lab.setProjectName("Throw");
        QVERIFY(rig.lab.show({"Ball.y velocity"}));
        rig.player.runFrames(10);
        rig.document.reset(projectOf(fallingText("Apple", "-2")));
        rig.lab.suggest({"Apple.y velocity"});
        rig.player.post(GreenFlag{});
        rig.player.runFrames(10);
        QCOMPARE(legendOf(rig.lab, PlotPage::Time).last().name, "Throw: Run 1");
        QVERIFY(std::isnan(rig.earlier("Apple.y velocity", 5)));
        rig.lab.keepEarlierRun();
        QCOMPARE(rig.earlier("Apple.y velocity", 5, TraceId::Source::Kept), -5);
        QCOMPARE(rig.value("Apple.y velocity", 5), -10);
    }

    void fitStopsAtAJump()
    {
        LabRig rig(projectOf("when flag clicked\nforever\ngo to x: (0) y: (120)\nset [v v] to (0)\nrepeat "
                             "until <(y position) < (-90)>\n"
                             "change [v v] by (-0.2)\nchange y by (v)\nend\nend"));
        QVERIFY(rig.lab.show({"Sprite1.y velocity"}));
        rig.player.runFrames(150);
        QCOMPARE(
            rig.findingOver("Sprite1.y velocity", 5, 52),
            "Sprite1: y velocity goes down by 0.2 pixels/frame each frame. That is an acceleration of −0.2 "
            "pixels/frame². "
            "There is a jump, a bounce or a rest, so only frame 5 to frame 46 is used. It fits exactly.");
    }

    void peakIsNotCalledStraight()
    {
        LabRig rig(*loadExample("gravity-newton"));
        QVERIFY(rig.lab.show({"Satellite.speed"}));
        rig.player.runFrames(400);
        const Series speeds = rig.lab.recording().series(rig.watch("Satellite.speed"), {100, 300});
        const auto peak = double(100 + std::ranges::max_element(speeds.values) - speeds.values.begin());
        QVERIFY(rig.findingOver("Satellite.speed", peak - 25, peak + 35).contains("is not straight here"));
        rig.lab.select(
            PlotSelection{peak - 25, peak + 35, {.watch = rig.watch("Satellite.speed")}, FitModel::Line});
        QVERIFY(findingOn(rig.lab, PlotPage::Time).contains("is not straight here"));
    }

    void spriteRestsOnceItsScriptsHaveEnded()
    {
        LabRig rig(projectOf("when flag clicked\nrepeat (10)\nchange y by (-9)"));
        QVERIFY(rig.lab.show({"Sprite1.y acceleration"}));
        while (rig.player.runtime().isRunning())
            rig.player.runFrames(1);
        QCOMPARE(rig.value("Sprite1.y acceleration", rig.lab.frame()), 9);
        QCOMPARE(readingText(rig.lab, PlotPage::Time, {.watch = rig.lab.watches().first()}),
                 "0 pixels/frame²");
        rig.lab.seek(5);
        QCOMPARE(rig.lab.valueNow(rig.watch("Sprite1.y velocity")), -9);
    }

    void spriteAtTheEdgeIsShownAsHeld()
    {
        Project project = *loadExample("projectile");
        for (Variable& variable : project.sprites[0].variables)
            variable.value =
                QHash<QString, double>{{"g", 3.71}, {"speed", 25}, {"angle", 90}}.value(variable.name);
        LabRig rig(project);
        rig.lab.suggest({}, 10);
        QVERIFY(rig.lab.show({"Ball.y", "Ball.y velocity"}));
        rig.player.runFrames(200);
        QVERIFY(readingText(rig.lab, PlotPage::Time, {.watch = rig.watch("Ball.y")}).endsWith("at the edge"));
        rig.player.runFrames(250);
        QVERIFY(rig.findingOver("Ball.y velocity", 100, 300)
                    .startsWith("The stage's edge holds the sprite here"));
        const QString finding = rig.findingOver("Ball.y", 5, 300);
        QVERIFY2(finding.contains("acceleration of −3.71 m/s². The stage's edge holds"), qPrintable(finding));
        QCOMPARE(rig.value("Ball.vy", 450), 0);
    }

    void scaleOfAnExampleGoesWithIt()
    {
        LabRig rig(*loadExample("projectile"));
        rig.lab.suggest({}, findExample("projectile").value_or(Example()).pixelsPerMetre);
        QCOMPARE(rig.lab.units().pixelsPerMetre, 10);
        rig.document.reset(projectOf(fallingText()));
        QVERIFY(!rig.lab.units().isMetric());
    }

    void closedLabAddsNothingToAProject()
    {
        LabRig rig(projectOf(fallingText()));
        rig.lab.suggest({"Ball.y"});
        QVERIFY(!hasNotebook(rig.document.enclosure()(rig.document.snapshot())));
    }

    void newerNotebookOutlastsALookAtTheLab()
    {
        Project project = projectOf(fallingText());
        project.extraFiles.insert("lab.json", R"({"format": 2})");
        LabRig rig(project);
        QVERIFY(rig.lab.show({"Ball.y"}));
        QCOMPARE(rig.document.enclosure()(rig.document.snapshot()).extraFiles, project.extraFiles);
    }

    void reportKeepsWordsAsText()
    {
        LabRig rig(projectOf(fallingText("<i>Ball")));
        QVERIFY(rig.lab.show({"<i>Ball.y"}));
        rig.player.runFrames(20);
        rig.lab.changeWork([](Notebook& notebook) {
            notebook.words = {"<b>", "\"><b>", "</p><b>", "<b>", "<b>"};
        });
        rig.findingOver("<i>Ball.y", 2, 18);
        const QString report = labReport(rig.lab, {0, 120});
        QVERIFY(!report.contains("<b>") && !report.contains("<i>") && !report.contains("http"));
        QVERIFY(report.contains("<td>y = 100 − 0.125 t − 0.125 t²</td>"));
    }

    void stepsKeepTheFutureUntilAnEdit()
    {
        LabRig rig(projectOf(fallingText()));
        rig.lab.setOpen(true);
        rig.player.runFrames(20);
        rig.lab.seek(5);
        rig.player.stepFrame();
        QCOMPARE(rig.lab.frame(), 6);
        QCOMPARE(rig.lab.history().last, 20);
        rig.setGravity(-1);
        QCOMPARE(rig.lab.history().last, 6);
        QCOMPARE(rig.lab.recording().frames().last, 6);
    }

    void adoptedRunIsShownAtAFrame()
    {
        LabRig rig(projectOf(fallingText()));
        rig.player.adopt(timelineOf(rig.document.project(), {}, 25));
        QVERIFY(!rig.lab.show({"Ball.y", "Gone.y"}));
        rig.lab.pointOut(rig.lab.watches(), 8);
        waitForHistory(rig.lab);
        QVERIFY(rig.lab.isOpen() && rig.player.isPaused());
        QCOMPARE(rig.document.world().original(1).pose.y, 91);
        QCOMPARE(readingText(rig.lab, PlotPage::Time, {.watch = rig.lab.watches().first()}), "91 pixels");
        QCOMPARE(rig.lab.recording().frames(), Stretch({1, 25}));
    }

    void shortenedHistoryIsAnnounced()
    {
        LabRig rig(projectOf(fallingText()));
        rig.lab.setOpen(true);
        TimelineStrip strip(rig.lab);
        const auto* notice = strip.findChild<QLabel*>("historyShortened");
        QVERIFY(notice->isHidden());
        rig.player.adopt(timelineOf(rig.document.project(), {.bytes = 1}, 99));
        waitForHistory(rig.lab);
        QVERIFY(!notice->isHidden());
        QVERIFY(notice->text().contains("only 1 s"));
        QCOMPARE(rig.lab.recording().frames(), Stretch({80, 99}));
    }

    void unitsAndSizesGetLanesOfTheirOwn()
    {
        LabRig rig(projectOf(fallingText()));
        QVERIFY(rig.lab.show({"Ball.v", "Ball.x", "Ball.speed", "Stage.g", "Ball.y"}));
        rig.player.runFrames(20);
        QStringList titles;
        for (const Lane& lane : layOutPlot(rig.lab, PlotPage::Time, {0, 120}, {600, 400}).lanes)
            titles.append(lane.title);
        QCOMPARE(titles, QStringList({"position (pixels)", "speed (pixels/frame)", "v", "g"}));
    }

    void chartsStayInTheirLanes()
    {
        LabRig rig(projectOf(fallingText()));
        QVERIFY(rig.lab.show({"Ball.y", "Ball.v"}));
        rig.player.runFrames(20);
        for (const QSize size : {QSize(600, 300), QSize(500, 320)}) {
            const Plot plot = layOutPlot(rig.lab, PlotPage::Time, {0, 120}, size);
            QImage blank(size, QImage::Format_RGB32);
            blank.fill(Qt::white);
            QImage picture = blank.copy();
            QPainter painter(&picture);
            paintChartPaper(painter, plot);
            paintChartLines(painter, plot);
            const QRect between(int(plot.area.left()), int(plot.lanes[1].area.top()) - 10,
                                int(plot.area.width()), 6);
            QCOMPARE(picture.copy(between), blank.copy(between));
            const QPointF onLine(plot.xOf(12), plot.lanes[1].yOf(-3));
            QCOMPARE(picture.pixel(int(onLine.x()), int(onLine.y())), lineColour(1).rgb());
        }
    }

    void lineBreaksAtEveryGap()
    {
        LabRig rig(projectOf(fallingText()));
        QVERIFY(rig.lab.show({"Ball.y"}));
        Plot plot = layOutPlot(rig.lab, PlotPage::Time, {0, 120}, {1300, 200});
        Lane& lane = plot.lanes.first();
        lane.axis = {-1, 3, 1};
        for (int frame = 0; frame < 120; ++frame)
            lane.traces.first().curve.points.append({double(frame), frame % 4 == 3 ? qQNaN() : 1.5});
        QImage picture(plot.size.toSize(), QImage::Format_RGB32);
        QPainter painter(&picture);
        paintChartLines(painter, plot);
        for (int frame = 1; frame < 120; frame += 2) {
            const QRgb drawn = picture.pixel(int(plot.xOf(frame)), int(lane.yOf(1.5)));
            QCOMPARE(drawn == lineColour(0).rgb(), frame % 4 != 3);
        }
    }

    void bounceDoesNotFlattenGravity()
    {
        const auto pointsOf = [](const QList<double>& values) {
            Points points;
            for (const double value : values)
                points.append({0, value});
            return points;
        };
        const ValueRange range = rangeWithoutSpikes(pointsOf({-0.5, -0.5, -0.5, 18, -0.5, -0.5, -0.6}));
        QCOMPARE(range.highest, -0.5);
        QCOMPARE(range.lowest, -0.6);
        QCOMPARE(rangeWithoutSpikes(pointsOf({0, 0, 0, 18, 0, 0})).highest, 18);
    }

    void axisHoldsAnyRange()
    {
        const QList<double> ends = {-1e308, -5000, -0.1, -1e-320, 0, 1e-9, 0.3, 99.99999, 100, 1e15, 1e308};
        for (const double from : ends) {
            for (const double to : ends) {
                const ValueRange range = rangeOf({{0, from}, {1, to}});
                for (const int steps : {1, 3, 7}) {
                    const Axis axis = axisAround(range, steps);
                    QVERIFY(axis.lowest < range.lowest && axis.highest > range.highest);
                    QVERIFY(axis.marks().size() >= 2 && axis.marks().size() <= 10);
                }
            }
        }
    }

    void numbersAreShort()
    {
        QCOMPARE(shortNumber(-9.799999999), "−9.8");
        QCOMPARE(shortNumber(-0.0), "0");
        QCOMPARE(shortNumber(123456.7), "123457");
        QCOMPARE(shortNumber(0.00123456), "0.001235");
    }

    void oddValuesCanBeDrawn()
    {
        LabRig rig(projectOf(
            "//@ list odd: 1, 2, word, Infinity, 1e308, -1e308, \"\", 3\nwhen flag clicked\nforever\n"
            "set [v v] to (item (((x position) mod (8)) + (1)) of [odd v])\nchange x by (1)"));
        QVERIFY(rig.lab.show({"Stage.v"}));
        rig.player.runFrames(120);
        QCOMPARE(plotPicture(rig.lab, {0, 120}).size(), QSize(1800, 1000));
        QByteArrayList cells;
        for (const QByteArrayList& row : csvRows(plotCsv(rig.lab)).mid(1, 8))
            cells.append(row.last());
        QCOMPARE(cells, QByteArrayList({"1", "2", "", "", "1e+308", "-1e+308", "", "3"}));
    }

private:
    static std::unique_ptr<Timeline> timelineOf(const Project& project, Timeline::Limits limits, int frames)
    {
        auto timeline = std::make_unique<Timeline>(project, RunOptions(), limits);
        timeline->apply(GreenFlag{});
        Pacer counting;
        for (int frame = 1; frame <= frames; ++frame) {
            timeline->beginFrame(frameTimeMs(frame));
            timeline->continueFrame(counting);
        }
        return timeline;
    }
};

QTEST_MAIN(LabTest)
#include "lab_test.moc"
