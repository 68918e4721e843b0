#include "projects/bundled/examples/examples.h"
#include "projects/files/text/project_text.h"
#include "projects/lab/experiment.h"

#include <QTest>
#include <QtMath>

using namespace windfall;

namespace {

class RestlessPacer final : public Pacer {
public:
    bool wantsBreak() override { return true; }
};

Points resultsOf(const Project& project, const Experiment& experiment, Pacer&& pacer = {})
{
    ExperimentRunner runner(project, experiment, {});
    while (!runner.isDone())
        runner.work(pacer);
    return runner.experiment().results;
}

// After n frames it has fallen by n * (n + 1) / 2.
Project dropping(const QString& setUp, const QString& onGround)
{
    return *projectFromText(
        QStringLiteral("//@ variable height: 5\n//@ sprite Ball\n//@ variable v: 0\nwhen flag clicked\n%1\n"
                       "set y to (height)\nset [v v] to (0)\nforever\nchange [v v] by (-1)\nchange y by (v)\n"
                       "if <(y position) < (0)> then\nset y to (0)\n%2\nend\nend\n\n"
                       "when I receive [ready v]\nset [height v] to (7)")
            .arg(setUp, onGround));
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rangeAgainstAngleIsTheTextbooks()
    {
        const Project project = *loadExample("projectile");
        const Points ranges = resultsOf(
            project, {*findWatch(project, "Stage.angle"), 15, 75, 15, *findWatch(project, "Ball.distance")});
        QCOMPARE(ranges.size(), 5);
        for (const QPointF range : ranges)
            QVERIFY(std::abs(range.y() - 12 * 12 * std::sin(qDegreesToRadians(2 * range.x())) / 9.8) < 0.03);
    }

    void timeOfFallAgainstHeight_data()
    {
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("onGround");
        QTest::newRow("it rests") << "show"
                                  << "set [v v] to (0)";
        QTest::newRow("it bounces") << "show"
                                    << "set [v v] to ((v) * (-0.9))";
        QTest::newRow("it stops") << "show"
                                  << "stop [all v]";
        QTest::newRow("the flag sets the height") << "set [height v] to (100)"
                                                  << "set [v v] to (0)";
        QTest::newRow("a message sets the height") << "broadcast (ready v) and wait"
                                                   << "set [v v] to (0)";
    }
    void timeOfFallAgainstHeight()
    {
        QFETCH(QString, setUp);
        QFETCH(QString, onGround);
        const Project project = dropping(setUp, onGround);
        const Points times =
            resultsOf(project, {*findWatch(project, "Stage.height"), 50, 150, 50,
                                *findWatch(project, "Ball.y"), Experiment::Outcome::Duration, 3});
        const double late =
            setUp.startsWith(u"broadcast") ? times.first().y() - 10 : 0; // The frames that it waits.
        QVERIFY(late <= 1);
        QCOMPARE(times, Points({{50, 10 + late}, {100, 14 + late}, {150, 17 + late}}));
    }

    void otherOutcomes()
    {
        const Project project = dropping("show", "set [v v] to (0)");
        Experiment experiment{*findWatch(project, "Stage.height"), 10, 10, 1, *findWatch(project, "Ball.y"),
                              Experiment::Outcome::Highest,        1};
        QCOMPARE(resultsOf(project, experiment), Points({{10, 9}}));
        experiment.observed = *findWatch(project, "Ball.y velocity");
        experiment.outcome = Experiment::Outcome::Lowest;
        QCOMPARE(resultsOf(project, experiment), Points({{10, -4}}));
    }

    void motionThatOutlastsTheRunHasNoTime()
    {
        const Project project = dropping("show", "show");
        const Points times =
            resultsOf(project, {*findWatch(project, "Stage.height"), 150, 150, 1,
                                *findWatch(project, "Ball.y"), Experiment::Outcome::Duration, 0.3});
        QVERIFY(std::isnan(times.first().y()));
    }

    void breaksChangeNoResult()
    {
        const Project project =
            dropping("change [height v] by (pick random (1) to (20))", "set [v v] to ((v) * (-0.9))");
        const Experiment experiment{
            *findWatch(project, "Stage.height"), 0, 100, 25, *findWatch(project, "Ball.y"),
            Experiment::Outcome::Last,           2};
        QCOMPARE(resultsOf(project, experiment, RestlessPacer()), resultsOf(project, experiment));
    }

    void valuesAreRoundAndLimited()
    {
        QCOMPARE(Experiment({.from = 0.3, .to = 0, .step = 0.1}).values(), QList<double>({0, 0.1, 0.2, 0.3}));
        QVERIFY(Experiment({.to = Experiment::mostRuns}).values().isEmpty());
        QVERIFY(Experiment({.step = 0}).values().isEmpty());
    }
};

QTEST_MAIN(ExperimentTest)
#include "experiment_test.moc"
