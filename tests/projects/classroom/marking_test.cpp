#include "blocks/notation/writer.h"
#include "projects/classroom/authoring.h"
#include "projects/classroom/checks/check_blocks.h"
#include "projects/classroom/checks/checker.h"
#include "projects/classroom/exercise_file.h"
#include "projects/classroom/marking/reports.h"
#include "projects/files/disk.h"
#include "projects/files/storage/archive.h"
#include "tests/support/classroom_fixtures.h"

#include <QTemporaryDir>

using namespace windfall;

class MarkingTest : public QObject {
    Q_OBJECT

    static Sprite checkerOf(const QString& scripts)
    {
        const Project bare = projectAround(newChecker());
        return withoutChecker(must(withScripts(bare, "//@ sprite Checks\n" + scripts)),
                              bare.sprites.last().id)
            .checker;
    }

    const Exercise m_exercise = must(loadBundledExercise("fall-steady"));

private Q_SLOTS:
    void checkBlocks_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("miss"); // Empty if it passes.
        const QString y = "(measured [y v] of (Player v))";
        QTest::newRow("a place wins over the learner's go to")
            << "put (Player v) at x: (0) y: (50)\nexpect [g] <" + y + " = (50)> now"
            << "";
        QTest::newRow("now") << "let (4) frames pass\nexpect [g] <" + y + " > (95)> now"
                             << "5 Player was at y = 90.";
        QTest::newRow("within, just") << "expect [g] <" + y + " = (90)> within (4) frames"
                                      << "";
        QTest::newRow("within, too late") << "expect [g] <" + y + " = (90)> within (3) frames"
                                          << "4 Player was at y = 92.";
        QTest::newRow("always") << "expect [g] <" + y + " > (93)> always for (9) frames"
                                << "4 Player was at y = 92.";
        QTest::newRow("never") << "expect [g] <" + y + " < (91)> never in (3) frames"
                               << "";
        QTest::newRow("a move is no velocity")
            << "let (2) frames pass\nput (Player v) at x: (0) y: (0)\nlet (1) frames pass\n"
               "expect [g] <(measured [y velocity v] of (Player v)) is (0) give or take (1)> now"
            << "4 Player was falling 2 steps a frame.";
        QTest::newRow("a fresh run") << "let (9) frames pass\nstart a fresh run\nexpect [g] <" + y
                                            + " = (98)> now"
                                     << "";
        QTest::newRow("a click, a question and speech")
            << "click on (Player v)\nlet (2) frames pass\ntype the answer [Pip]\nlet (2) frames pass\n"
               "expect [g] <(what (Player v) says) = [Bo]> now"
            << "6 Player said \"Pip\".";
        QTest::newRow("touching") << "expect [g] <(Player v) touches (Ground v)> now"
                                  << "1 Player was not touching Ground.";
        QTest::newRow("a clone that is not there") << "expect [g] <(clone (1) of (Player v)) exists> now"
                                                   << "1 Player #1 was not there.";
    }
    void checkBlocks()
    {
        QFETCH(QString, check);
        QFETCH(QString, miss);
        const Project project =
            fallingPlayer("when flag clicked\ngo to x: (0) y: (100)\nforever\nchange y by (-2)\nend\n\n"
                          "when this sprite clicked\nask [Who?] and wait\nsay (answer)");
        const CheckResult result =
            checkProject(checkerOf("check [c] for (1) marks\n" + check), project).results.first();
        QCOMPARE(result.passed
                     ? QString()
                     : QString::number(result.frame) + u' ' + whatHappened(result, {}, "en").join(u' '),
                 miss);
    }

    void checksSurviveTheNotationInEveryLanguage()
    {
        for (const QString& name : bundledExerciseNames()) {
            const Scripts scripts = must(loadBundledExercise(name)).checker.scripts;
            const auto text = [](const Scripts& some, const BlockLanguage& language) {
                return writeScripts(some, language, checkCatalogue());
            };
            for (const BlockLanguage& language : BlockLanguage::all()) {
                QCOMPARE(text(checkerOf(text(scripts, language)).scripts, BlockLanguage::english()),
                         text(scripts, BlockLanguage::english()));
            }
        }
    }

    void anEndlessCheckIsNamed()
    {
        for (const QString body : {"let (1) frames pass", "change [n v] by (1)"}) {
            const Sprite checker = checkerOf("check [Loop] for (1) marks\nforever\n" + body + "\nend");
            QCOMPARE(checkProject(checker, m_exercise.starter).problemText(),
                     "The check \"Loop\" did not finish.");
        }
    }

    void aReplayEndsAtTheMiss()
    {
        const Project project = fallingPlayer("when flag clicked\nforever\nchange y by (-5)\nend");
        const CheckResult miss = checkProject(m_exercise.checker, project).results.last();
        const std::unique_ptr<Timeline> replay = replayCheck(m_exercise.checker, 2, project);
        QCOMPARE(replay->lastFrame() - replay->originFrame(), miss.frame);
        replay->seek(replay->originFrame() + 3);
        const double y = replay->runtime().world().spriteNamed("Player")->pose.y;
        QVERIFY2(y > 120 && y < 135, "The check's own move is part of the replay.");
    }

    void reportsKeepTextAsText()
    {
        const Verdict idle = checkProject(m_exercise.checker, m_exercise.starter, StagePicture::With);
        const QList<MarkedFile> rows = {{"=1+1<b>.sb3", idle},
                                        {"x", Verdict::ofProblem(3, Problem::Unreadable, "@<i>")}};
        const QStringList lines =
            QString::fromUtf8(csvReport(m_exercise, rows, "en")).remove(u'\r').split(u'\n');
        QVERIFY(
            lines[0].endsWith("file,score,out of,problem,Falls,Keeps a steady speed,Stops on the ground"));
        QCOMPARE(lines[1], "'=1+1<b>.sb3,0,4,,0,0,0");
        QCOMPARE(lines[2], "x,0,4,'@<i>,0,0,0");
        const QByteArray html = htmlReport(m_exercise, rows, "en");
        QVERIFY(html.contains("=1+1&lt;b&gt;.sb3") && !html.contains("<b>") && !html.contains("<i>"));
        QCOMPARE(html.count("data:image/png;base64,"), 1);
        QCOMPARE(commonMisses(rows + rows).first().count, 2);
    }

    void readsAnExerciseThatWasZippedAgain()
    {
        const Result<Archive> original = Archive::open(must(writeExercise(m_exercise)));
        QList<Archive::Entry> entries;
        for (qsizetype index = 0; const QString& name : original->names()) {
            const QByteArray mark = name.endsWith(u".json") ? "\xEF\xBB\xBF" : "";
            entries.append({{"__MACOSX/我的 task/._" + name, "junk"},
                            {"我的 task/" + name.toUpper(), mark + original->read(index++, 1 << 24).bytes}});
        }
        const Exercise exercise = must(readExercise(must(Archive::pack(entries)), "again.exercise"));
        QCOMPARE(exercise.title, m_exercise.title);
        QVERIFY(exercise.answer);
    }

    void readsVersionOne()
    {
        const Exercise exercise = must(openExercise(classroomTestFile("version-1.exercise")));
        QCOMPARE(exercise.say(exercise.title, "zh_TW"), "第一次落下");
        QCOMPARE(exercise.steps.first().block, "event_whenflagclicked");
        QCOMPARE(checkProject(exercise.checker, exercise.answer.value()).score(exercise.checks()), 4);
        QCOMPARE(checkProject(exercise.checker, exercise.starter).score(exercise.checks()), 0);
    }

    void refusesOtherFiles()
    {
        const QByteArray newer =
            must(Archive::pack({{"exercise.json", "{\"format\":\"windfall-exercise\",\"version\":2}"}}));
        QVERIFY(readExercise(newer, "a").error().message.contains("newer Windfall"));
        QVERIFY(readExercise(must(writeProject(m_exercise.starter)), "a")
                    .error()
                    .message.contains("not a Windfall exercise"));
        const QByteArray whole = must(writeExercise(m_exercise));
        QVERIFY(!readExercise(whole.first(whole.size() / 2), "a"));
    }

    void theLearnersCopyHasNoAnswer()
    {
        QCOMPARE(Archive::open(must(writeExercise(m_exercise.forLearners())))->names(),
                 (QStringList{"exercise.json", "starter.sb3", "checks.sb3"}));
    }

    void warnsTheAuthor()
    {
        const Verdict good = checkProject(m_exercise.checker, m_exercise.answer.value());
        const Verdict bad = checkProject(m_exercise.checker, m_exercise.starter);
        QCOMPARE(authorWarnings(m_exercise, bad, good), QStringList());
        QVERIFY(authorWarnings(m_exercise, good, good).join(u' ').contains("starter passes"));
        QVERIFY(authorWarnings(m_exercise, bad, bad).first().contains("fails the check \"Falls\""));
    }

    void nothingOfTheChecksStaysInTheProject()
    {
        const Sprite checker = newChecker();
        const Project edited = must(withScripts(
            withChecker(m_exercise.starter, checker),
            "//@ sprite Checks\ncheck [a] for (1) marks\nset [secret v] to (shared)\n"
            "//@ sprite Player\ncheck [b] for (2) marks\n\nwhen flag clicked\nset [shared v] to (1)"));
        const SeparatedChecks parts = withoutChecker(edited, checker.id);
        QCOMPARE(checksIn(parts.checker).size(), 2);
        QCOMPARE(parts.checker.variables.size(), 2);
        QVERIFY(!parts.project.spriteNamed("Checks"));
        QCOMPARE(parts.project.spriteNamed("Player")->scripts.size(), 1);
        QCOMPARE(parts.project.stage().variables.size(), 1);
        QCOMPARE(parts.project.stage().variables.first().name, "shared");
    }
};

QTEST_MAIN(MarkingTest)
#include "marking_test.moc"
