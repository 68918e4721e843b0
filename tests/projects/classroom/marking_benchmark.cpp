#include "app/platform/disk.h"
#include "projects/classroom/marking/reports.h"
#include "projects/files/disk.h"
#include "tests/support/classroom_fixtures.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

using namespace windfall;

// Has the program `windfall` mark classes of right and wrong answers, from its start to both reports.
class MarkingBenchmark : public QObject {
    Q_OBJECT

    static void fillWithClass(const QTemporaryDir& folder, const QString& name, int size)
    {
        const Project starter = must(loadBundledExercise(name)).starter;
        const QStringList answers = QString(must(readFile(classroomTestFile("answers/" + name + ".txt"))))
                                        .split("=== ", Qt::SkipEmptyParts);
        for (int learner = 0; learner < size; ++learner) {
            const Project project = must(withScripts(starter, answers[learner % answers.size()]));
            must(saveFile(folder.filePath(QString::number(learner) + ".sb3"), must(writeProject(project))));
        }
    }

private Q_SLOTS:
    void marksAClass_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("size");
        for (const QString& name : bundledExerciseNames())
            QTest::addRow("30 of %s", qPrintable(name)) << name << 30;
        QTest::newRow("300 of jump-once") << "jump-once" << 300;
    }
    void marksAClass()
    {
        QFETCH(QString, name);
        QFETCH(int, size);
        const QTemporaryDir folder;
        fillWithClass(folder, name, size);
        QSet<QByteArray> marks;
        qint64 fastestMs = std::numeric_limits<qint64>::max();
        for (int run = 0; run < 2; ++run) {
            QElapsedTimer clock;
            clock.start();
            QProcess program;
            program.start(WINDFALL_PROGRAM, {"mark", name, folder.path(), "--csv", "-", "--html",
                                             folder.filePath("report.html")});
            QVERIFY(program.waitForFinished(-1));
            fastestMs = std::min(fastestMs, clock.elapsed());
            marks.insert(program.readAllStandardOutput());
        }
        QTest::setBenchmarkResult(double(fastestMs), QTest::WalltimeMilliseconds);
        QVERIFY2(marks.size() == 1, marks.values().join().constData());
        QCOMPARE(marks.cbegin()->count('\n'), size + 1);
        constexpr qint64 allowedMsEach = 100;
        QVERIFY2(fastestMs < size * allowedMsEach, qPrintable(QString::number(fastestMs) + " ms"));
    }
};

QTEST_MAIN(MarkingBenchmark)
#include "marking_benchmark.moc"
