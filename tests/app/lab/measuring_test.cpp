#include "app/cli/command_line.h"
#include "app/platform/disk.h"
#include "interpreter/measuring/measurement_table.h"
#include "projects/bundled/examples/examples.h"
#include "projects/files/disk.h"
#include "projects/headless/headless_run.h"
#include "tests/app/lab/fixtures.h"

#include <QBuffer>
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

    void projectileFallsWithTheEarthsGravity()
    {
        const Project project = *loadExample("projectile");
        const Watch velocity = *findWatch(project, "Ball.y velocity");
        const Units units{10};
        const auto line = fitLine(recordRun(project, {velocity}, 30).series(velocity, {8, 30}, units));
        QVERIFY(line);
        QVERIFY(std::abs(line.value_or(LineFit()).slopeIn(units) + 9.8) < 1e-6);
    }

    void lineIsFittedByLeastSquares()
    {
        // The ends alone would give 1.
        QCOMPARE(fitLine({7, {0, 2, 1, 3}}).value_or(LineFit()).slopePerFrame, 0.8);
        QCOMPARE(fitLine({1, {1e9, notMeasured, 1e9 + 1}}).value_or(LineFit()).slopePerFrame, 0.5);
        QVERIFY(!fitLine({1, {notMeasured, 5}}));
        QVERIFY(!fitLine({}));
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
        QBuffer output;
        QBuffer errors;
        output.open(QIODevice::WriteOnly);
        errors.open(QIODevice::WriteOnly);
        cli::Console console(output, errors);
        const cli::ExitStatus status = cli::runCommandLine(QStringList{"run", path} + options, console);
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
