#include "app/cli/command_line.h"
#include "app/platform/disk.h"
#include "interpreter/measuring/measurement_table.h"
#include "projects/bundled/examples/examples.h"
#include "projects/files/disk.h"
#include "projects/headless/headless_run.h"
#include "tests/app/lab/fixtures.h"

#include "interpreter/measuring/energy.h"
#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace windfall;
using namespace windfall::fixtures;

namespace {

Recording recordRun(const Project& project, const QList<Watch>& watches, int frames)
{
    Recording recording(watches);
    HeadlessRun run(project);
    for (int frame = 1; frame <= frames; ++frame) {
        run.runFrame();
        recording.record(frame, run.runtime().world());
    }
    return recording;
}

} // namespace

class MeasuringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesFindTheirWatch_data()
    {
        QTest::addColumn<QString>("found");
        QTest::addColumn<bool>("isVariable");
        QTest::newRow("Ball.y") << "Ball.y" << false;
        QTest::newRow("Ball.y velocity") << "Ball.y velocity" << false;
        QTest::newRow("Ball.Y Velocity") << "Ball.Y Velocity" << true;
        QTest::newRow("ball.Y VELOCITY") << "Ball.Y Velocity" << true;
        QTest::newRow("Ball.X") << "Ball.x" << false;
        QTest::newRow("Ball.speed") << "Ball.speed" << true;
        QTest::newRow("Ball.measured speed") << "Ball.speed" << false;
        QTest::newRow("Ball.v2.y") << "Ball.v2.y" << false;
        QTest::newRow("Ball.v2.old") << "Ball.v2.old" << true;
        QTest::newRow("Stage.energy") << "Stage.energy" << true;
        QTest::newRow("Ball.energy") << "Stage.energy" << true;
    }
    void namesFindTheirWatch()
    {
        QFETCH(QString, found);
        QFETCH(bool, isVariable);
        const Project project =
            projectOf("//@ variable energy: 1\n//@ sprite Ball\n//@ variable Y Velocity: 0\n"
                      "//@ variable speed: 0\n//@ variable v2.old: 0\n//@ sprite Ball.v2\n");
        const Result<Watch> watch = findWatch(project, QTest::currentDataTag());
        QVERIFY(watch);
        QCOMPARE(watch->name(), found);
        QCOMPARE(watch->quantity == Quantity::Variable, isVariable);
    }

    void wrongNamesListWhatExists()
    {
        const Project project = projectOf(fallingText());
        QVERIFY(findWatch(project, "Bal.y").error().message.contains("\"Stage\", \"Ball\""));
        QVERIFY(findWatch(project, "y").error().message.contains("a dot"));
        QVERIFY(findWatch(project, "Ball.z").error().message.contains("\"acceleration\", \"v\""));
        QVERIFY(findWatch(project, "Stage.y").error().message.contains("write \"g\"."));
    }

    void everySuggestedPlotExists()
    {
        for (const Example& example : bundledExamples()) {
            const Result<QList<Watch>> watches = findWatches(*loadExample(example.name), example.plot);
            QVERIFY2(watches && !watches->isEmpty(), qPrintable(example.name));
        }
    }

    void motionIsMeasured_data()
    {
        QTest::addColumn<double>("onStage");
        QTest::addColumn<double>("metric");
        QTest::newRow("Ball.x") << -152.0 << -7.6;
        QTest::newRow("Ball.y") << 66.0 << 3.3;
        QTest::newRow("Ball.x velocity") << 3.0 << 4.5;
        QTest::newRow("Ball.y velocity") << -4.0 << -6.0;
        QTest::newRow("Ball.speed") << 5.0 << 7.5;
        QTest::newRow("Ball.x acceleration") << 0.0 << 0.0;
        QTest::newRow("Ball.y acceleration") << -0.25 << -11.25;
        QTest::newRow("Ball.acceleration") << 0.25 << 11.25;
        QTest::newRow("Ball.v") << -4.0 << -4.0;
    }
    void motionIsMeasured()
    {
        const Project project = projectOf(fallingText());
        const Watch watch = *findWatch(project, QTest::currentDataTag());
        const Recording recording = recordRun(project, {watch}, 16);
        QTEST(recording.valueAt(watch, 16), "onStage");
        QTEST(recording.valueAt(watch, 16, {20}), "metric");
    }

    void ratesNeedEarlierFrames()
    {
        const Project project = projectOf(fallingText());
        const Watch y = *findWatch(project, "Ball.y");
        const Recording recording = recordRun(project, {y}, 3);
        QVERIFY(std::isnan(recording.valueAt(y.with(Quantity::YVelocity), 1)));
        QVERIFY(std::isnan(recording.valueAt(y.with(Quantity::YAcceleration), 2)));
        QCOMPARE(recording.valueAt(y.with(Quantity::YAcceleration), 3), -0.25);
    }

    void distanceIsBetweenTwoSprites()
    {
        const Project project = projectOf(fallingText() + "//@ sprite Post: x -190, y 94.5");
        const Watch distance = *findWatch(project, "ball.Distance to post");
        QCOMPARE(distance.name(), "Ball.distance to Post");
        QCOMPARE(recordRun(project, {distance}, 4).valueAt(distance, 2, {2}), std::hypot(4, 4.75) / 2);
    }

    void edgeHoldsOnlyAlongItsAxis()
    {
        const Project project = projectOf(
            "when flag clicked\nrepeat (10)\nchange y by (50)\nchange x by (1)\nend\nchange y by (-1)");
        const Watch y = *findWatch(project, "Sprite1.y");
        const Recording recording = recordRun(project, {y}, 12);
        QCOMPARE(recording.heldByEdge(y, {1, 12}), QList<Stretch>({{4, 10}}));
        QVERIFY(recording.heldByEdge(y.with(Quantity::XVelocity), {1, 12}).isEmpty());
    }

    void freeFallKeepsItsEnergy()
    {
        const Project project = projectOf(fallingText());
        const Watch total = *findWatch(project, "Ball.total energy");
        const Recording recording = recordRun(project, {total}, 30);
        const Units units{30, {.mass = 2, .groundY = 0}};
        // At 30 pixels a metre, a pixel a frame is a metre a second.
        QCOMPARE(recording.valueAt(total.with(Quantity::KineticEnergy), 16, units), 3 * 3 + 4 * 4);
        QCOMPARE(recording.valueAt(total.with(Quantity::PotentialEnergy), 16, units), 2 * 0.25 * 68);
        for (int frame = 2; frame <= 30; ++frame)
            QCOMPARE(recording.valueAt(total, frame, units), 59);
        QCOMPARE(recording.valueAt(total, 16, {30, {2, 0.5, 0}}), 25 + 68);
    }

    void gravityIsToldFromTheAirsDrag()
    {
        const Project project = *loadExample("gravity-velocity");
        const Watch player = *findWatch(project, "Player.y");
        const Pull pull = pullOn(player, recordRun(project, {player}, 150), {});
        QCOMPARE(pull.law, Pull::Law::Down);
        QVERIFY(std::abs(pull.gravity - 0.1) < 0.002);
    }

    void bothWorldsPullTheSatellite()
    {
        const Project project = *loadExample("gravity-newton");
        const Watch total = *findWatch(project, "Satellite.total energy");
        const Recording recording =
            recordRun(project, distancesFrom(*project.spriteNamed("Satellite"), project), 400);
        const Pull pull = pullOn(total, recording, {});
        QCOMPARE(pull.centres.size(), 2);
        QVERIFY(std::abs(pull.centres[0].strength - 1000) < 1
                && std::abs(pull.centres[1].strength - 500) < 1);
        const auto [lowest, highest] = std::ranges::minmax(recording.series(total, {2, 400}).values);
        QVERIFY(highest - lowest < 0.05);
    }

    void motionWithoutAKnownPullHasNoPotentialEnergy()
    {
        const Project circling =
            projectOf("when flag clicked\nforever\nmove (5) steps\nturn right (5) degrees");
        const Watch total = *findWatch(circling, "Sprite1.total energy");
        QVERIFY(std::isnan(recordRun(circling, {total}, 100).valueAt(total, 50)));
        const Project hopping = projectOf(
            "when flag clicked\nforever\nrepeat (9)\nchange y by (9)\nend\nrepeat (81)\nchange y by (-1)");
        const Watch y = *findWatch(hopping, "Sprite1.y");
        QCOMPARE(pullOn(y, recordRun(hopping, {y}, 300), {}).gravity, 0);
    }

    void orbitKeepsItsEnergyByNewtonsLaw()
    {
        const QString text =
            "//@ sprite Sun\n//@ sprite Planet\nwhen flag clicked\ngo to x: (120) y: (0)\nset [vy v] to "
            "(2.2)\nforever\n"
            "set [r v] to (distance to (Sun v))\nset [pull v] to ((-1000) / ((r) * ((r) * (r))))\n"
            "change [vx v] by ((pull) * (x position))\nchange [vy v] by ((pull) * (y position))\n"
            "go to x: ((x position) + (vx)) y: ((y position) + (vy))";
        QCOMPARE(run(text, {"--frames", "200", "--csv", "-", "--watch", "Planet.total energy", "--watch",
                            "Planet.kinetic energy"}),
                 0);
        const QList<QByteArrayList> rows = csvRows(m_output).mid(2);
        QCOMPARE(rows.size(), 199);
        QVERIFY(std::ranges::any_of(rows, [](const QByteArrayList& row) { return row[3].toDouble() > 12; }));
        for (const QByteArrayList& row : rows)
            QVERIFY(std::abs(row[2].toDouble() - (2.2 * 2.2 / 2 - 1000.0 / 120)) < 0.05);
    }

    void fitReadsWhatRunWrites()
    {
        const QString path = m_folder.filePath("throw.csv");
        for (const QStringList& style : {QStringList(), QStringList("--decimal-comma")}) {
            QCOMPARE(command(QStringList{"run", "projectile", "--frames", "90", "--csv", path, "--watch",
                                         "Ball.y", "--scale", "10"}
                             + style),
                     0);
            QCOMPARE(command({"fit", path, "--of", "ball.y", "--model", "parabola", "--from", "0,2", "--to",
                              "1.5"}),
                     0);
            const QJsonDocument fit = QJsonDocument::fromJson(m_output);
            QCOMPARE(fit["points"].toInt(), 40);
            QCOMPARE(fit["coefficients"].toArray().size(), 3);
            QVERIFY(std::abs(fit["coefficients"][2].toDouble() + 4.9) < 1e-8);
        }
    }

    void fitExplainsMistakes_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("unknown column") << "--of z --model line" << 1 << "The columns are \"x\", \"y (m)\".";
        QTest::newRow("no time") << "--of y --model line" << 1 << "Choose one with --against";
        QTest::newRow("too few rows")
            << "--of y --against x --model parabola --from 1" << 1 << "Rows in range: 2";
        QTest::newRow("no model") << "--of y" << 2 << "--model line";
        QTest::newRow("no column") << "--model line" << 2 << "--of y";
        QTest::newRow("no number") << "--of y --model line --to soon" << 2 << "--to needs a number";
        QTest::newRow("backwards") << "--of y --model line --from 2 --to -1" << 2 << "not be larger";
    }
    void fitExplainsMistakes()
    {
        QFETCH(QString, options);
        QFETCH(QString, message);
        const QString path = m_folder.filePath("points");
        QVERIFY(saveFile(path, "x,y (m)\n0,1\n1,2\n2,4"));
        QTEST(command(QStringList{"fit", path} + options.split(u' ')), "status");
        QVERIFY2(m_errors.contains(message), qPrintable(m_errors));
        QVERIFY(m_output.isEmpty());
    }

    void textStaysTextInCsv_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << "小明 a-b"
                               << "小明 a-b";
        QTest::newRow("formula") << "=1+1"
                                 << "'=1+1";
        QTest::newRow("minus") << "-A1"
                               << "'-A1";
        QTest::newRow("after a space") << " @SUM(A1)"
                                       << "' @SUM(A1)";
        QTest::newRow("full width") << "＝1"
                                    << "'＝1";
        QTest::newRow("after a semicolon") << "a;+1"
                                           << "\"a;'+1\"";
        QTest::newRow("comma and quotes") << "a,\"b\""
                                          << "\"a,\"\"b\"\"\"";
        QTest::newRow("line break") << "a\nb"
                                    << "\"a\nb\"";
    }
    void textStaysTextInCsv()
    {
        QFETCH(QString, text);
        QFETCH(QString, cell);
        CsvWriter csv;
        csv.addText(text);
        csv.addNumber(-1.5);
        csv.addNumber(notMeasured);
        csv.endRow();
        QCOMPARE(csv.take(), "\xEF\xBB\xBF" + cell.toUtf8() + ",-1.5,\r\n");
    }

    void runWritesWatchesAsCsv()
    {
        QCOMPARE(
            run(fallingText(), {"--frames", "3", "--csv", "-", "--watch", "Ball.y", "--watch", "Ball.v"}), 0);
        QCOMPARE(m_output,
                 "\xEF\xBB\xBF"
                 "frame,time (s),Ball.y (pixels),Ball.v\r\n"
                 "1,0.0333333333333,99.75,-0.25\r\n2,0.0666666666667,99.25,-0.5\r\n3,0.1,98.5,-0.75\r\n");

        const QString path = m_folder.filePath("fall.csv");
        QCOMPARE(run(fallingText(),
                     {"--frames", "9", "--csv", path, "--watch", "Ball.y acceleration", "--scale", "25"}),
                 0);
        const QList<QByteArrayList> rows = csvRows(*readFile(path));
        QCOMPARE(rows.first().last(), "Ball.y acceleration (m/s²)");
        QCOMPARE(rows.last(), QByteArrayList({"9", "0.3", "-9"}));
    }

    void runWritesWordsAsText()
    {
        QCOMPARE(run("//@ sprite =Ball\n//@ variable state: 0\nwhen flag clicked\nset [state v] to [=over]",
                     {"--csv", "-", "--watch", "=Ball.state"}),
                 0);
        QCOMPARE(csvRows(m_output)[0].last(), "'=Ball.state");
        QCOMPARE(csvRows(m_output)[1].last(), "'=over");
    }

    void runExplainsMistakes_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("--csv -") << 2 << "need each other";
        QTest::newRow("--watch Ball.y") << 2 << "need each other";
        QTest::newRow("--scale 10") << 2 << "--scale needs --csv";
        QTest::newRow("--csv - --watch Ball.y --scale 0") << 2 << "pixels in a metre";
        QTest::newRow("--csv - --watch Ball.y --scale nan") << 2 << "pixels in a metre";
        QTest::newRow("--csv - --watch Cat.y") << 1 << "\"Ball\"";
    }
    void runExplainsMistakes()
    {
        QFETCH(QString, cause);
        QTEST(run(fallingText(), QString(QTest::currentDataTag()).split(u' ')), "status");
        QVERIFY2(m_errors.contains(cause), qPrintable(m_errors));
        QCOMPARE(m_output, "");
    }

    void wrongWatchLeavesAnOldFileAlone()
    {
        const QString path = m_folder.filePath("old.csv");
        QVERIFY(saveFile(path, "old"));
        QCOMPARE(run(fallingText(), {"--csv", path, "--watch", "Ball.z"}), 1);
        QCOMPARE(*readFile(path), "old");
    }

private:
    int run(const QString& projectText, const QStringList& options)
    {
        const QString path = m_folder.filePath("project.txt");
        if (!saveFile(path, projectText.toUtf8()))
            return -1;
        return command(QStringList{"run", path} + options);
    }

    int command(const QStringList& arguments)
    {
        QBuffer output;
        QBuffer errors;
        output.open(QIODevice::WriteOnly);
        errors.open(QIODevice::WriteOnly);
        cli::Console console(output, errors);
        const cli::ExitStatus status = cli::runCommandLine(arguments, console);
        m_output = output.data();
        m_errors = QString::fromUtf8(errors.data());
        return int(status);
    }

    QTemporaryDir m_folder;
    QByteArray m_output;
    QString m_errors;
};

QTEST_MAIN(MeasuringTest)
#include "measuring_test.moc"
