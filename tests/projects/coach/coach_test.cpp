#include "projects/bundled/examples/examples.h"
#include "projects/coach/coach.h"
#include "projects/files/disk.h"
#include "tests/support/classroom_fixtures.h"

#include <QRandomGenerator>

using namespace windfall;

// kinds/KIND.txt has mistakes under lines "=== EXERCISE: what it is". Each is the scripts of the first sprite
// of that exercise's starter. A line with "-" is only in the mistake, and one with "+" only in its mended
// twin.
class CoachTest : public QObject {
    Q_OBJECT

    static Project withFirstScripts(const QString& exercise, const QString& scripts)
    {
        const Project starter = must(loadBundledExercise(exercise)).starter;
        return must(withScripts(starter, "//@ sprite " + starter.sprites[1].name + u'\n' + scripts));
    }

    static QString without(QChar mark, const QString& lines)
    {
        QString scripts;
        for (const QString& line : lines.split(u'\n')) {
            if (!line.startsWith(mark))
                scripts += line.mid(1).trimmed() + u'\n';
        }
        return scripts;
    }

    static QString told(const QList<Advice>& advice)
    {
        QStringList lines;
        for (const Advice& one : advice)
            lines.append(one.kind + ": " + one.message());
        return lines.join(u'\n');
    }

private Q_SLOTS:
    void aMistakeIsNamedFirstAndItsTwinIsLeftAlone_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("exercise");
        QTest::addColumn<QString>("lines");
        for (const QString& kind : adviceKinds()) {
            const QStringList cases =
                QString(must(readFile(KINDS_DIR "/" + kind + ".txt"))).split("=== ", Qt::SkipEmptyParts);
            QVERIFY(cases.size() >= 3);
            for (const QString& one : cases)
                QTest::newRow(qPrintable(kind + ", " + one.section(u'\n', 0, 0)))
                    << kind << one.section(u':', 0, 0) << one.section(u'\n', 1);
        }
    }
    void aMistakeIsNamedFirstAndItsTwinIsLeftAlone()
    {
        QFETCH(QString, kind);
        QFETCH(QString, exercise);
        QFETCH(QString, lines);
        const Project wrong = withFirstScripts(exercise, without(u'+', lines));
        const QList<Advice> advice = adviseOn(wrong);
        QVERIFY2(advice.value(0).kind == kind, qPrintable(told(advice)));
        QCOMPARE(advice.first().sprite, wrong.sprites[1].name);
        QVERIFY(findBlock(wrong.sprites[1].scripts, advice.first().block));
        QVERIFY(!advice.first().message().contains(u'%'));
        QCOMPARE(told(adviseOn(withFirstScripts(exercise, without(u'-', lines)))), QString());
    }

    void itIsSilentOnModelAnswers()
    {
        for (const QString& name : bundledExerciseNames())
            QCOMPARE(told(adviseOn(must(loadBundledExercise(name)).answer.value())), QString());
    }

    // The turning trick's notes ask the learner to mend its snap.
    void itIsSilentOnTheExamplesHoweverTheyArePlayed()
    {
        const QStringList keys = {"left arrow", "right arrow", "up arrow", "down arrow", "space"};
        QRandomGenerator random(1);
        for (const Example& example : bundledExamples()) {
            InputScript input;
            for (int round = 0; round < 4; ++round) {
                QList<Advice> advice = adviseOn(must(loadExample(example.name)), input);
                if (example.name == u"gravity-rotation")
                    advice.removeIf([](const Advice& one) { return one.message().contains("snap"); });
                QVERIFY2(advice.isEmpty(), qPrintable(example.name + ": " + told(advice)));
                for (int press = 0; press < 4; ++press) {
                    const QString& key = keys[random.bounded(int(keys.size()))];
                    const int frame = random.bounded(1, 260);
                    input += InputScript{{frame, KeyChange{key, true}},
                                         {frame + random.bounded(1, 40), KeyChange{key, false}}};
                }
            }
        }
    }

    void aReplayShowsTheFrameThatIsMeant()
    {
        const Project project = must(loadBundledExercise("thin-floor")).starter;
        const Advice advice = adviseOn(project).first();
        const std::unique_ptr<Timeline> run = replayAdvice(project, advice);
        const double floor = project.spriteNamed("Floor")->pose.y;
        run->seek(run->originFrame() + advice.frame - 1);
        QVERIFY(run->runtime().world().original(1).pose.y > floor);
        run->seek(run->originFrame() + advice.frame);
        QVERIFY(run->runtime().world().original(1).pose.y < floor);
    }

    void aNameWithAPlaceInItStaysAsItIs()
    {
        const Advice advice{.text = "%1 keeps changing %2", .words = {"A %2", "v"}};
        QCOMPARE(advice.message(), "A %2 keeps changing v");
    }
};

QTEST_MAIN(CoachTest)
#include "coach_test.moc"
