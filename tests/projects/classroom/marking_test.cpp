#include "blocks/notation/writer.h"
#include "projects/classroom/authoring.h"
#include "projects/classroom/checks/check_blocks.h"
#include "projects/classroom/checks/checker.h"
#include "projects/classroom/checks/miss_text.h"
#include "projects/classroom/exercise_file.h"
#include "projects/classroom/hand_in.h"
#include "projects/classroom/marking/reports.h"
#include "projects/classroom/variations.h"
#include "projects/files/disk.h"
#include "projects/files/storage/archive.h"
#include "projects/files/text/plain_art.h"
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
    const MarkingScheme m_scheme = schemeOf(m_exercise);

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
        QTest::newRow("within, too late")
            << "expect [g] <" + y + " = (90)> within (3) frames"
            << "4 Player was at y = 92. While the check waited, that number was between 92 and 98.";
        QTest::newRow("a late start is waited for")
            << "let frames pass until (Player v) starts to move\nexpect [g] <" + y + " = (96)> now"
            << "";
        QTest::newRow("it never moves") << "let frames pass until (Ground v) starts to move"
                                        << "361 After the check had put it in place, Ground did not move.";
        QTest::newRow("it fell before the check looked")
            << "let (170) frames pass\nexpect [g] <(measured [y velocity v] of (Player v)) = (-3)> within "
               "(5) frames"
            << "176 Player was not moving up or down. Before that, Player fell up to 2 steps a frame.";
        QTest::newRow("leaving the stage")
            << "expect (Player v) to stay on the stage"
            << "139 The middle of Player went past the edge, to x = 2, y = -181.";
        QTest::newRow("staying on it") << "expect (Ground v) to stay on the stage"
                                       << "";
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
            checkProject({checkerOf("check [c] for (1) marks\n" + check)}, project).results.first();
        QCOMPARE(result.passed
                     ? QString()
                     : QString::number(result.frame) + u' ' + MissText(m_exercise, "en").whatHappened(result),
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
            QCOMPARE(checkProject({checker}, m_exercise.starter).problemText(),
                     "The check \"Loop\" did not finish.");
        }
    }

    void aReplayEndsAtTheMiss()
    {
        const Project project = fallingPlayer("when flag clicked\nforever\nchange y by (-5)\nend");
        const CheckResult miss = checkProject(m_scheme, project).results.last();
        const std::unique_ptr<Timeline> replay = replayCheck(m_scheme, 2, project, {});
        QCOMPARE(replay->lastFrame() - replay->originFrame(), miss.frame);
        replay->seek(replay->originFrame() + 3);
        const double y = replay->runtime().world().spriteNamed("Player")->pose.y;
        QVERIFY2(y > 120 && y < 135, "The check's own move is part of the replay.");
    }

    void reportsKeepTextAsText()
    {
        const Verdict idle = checkProject(m_scheme, m_exercise.starter, StagePicture::With);
        const QList<MarkedFile> rows = {{{"=1+1<b>.sb3"}, idle},
                                        {{"x"}, Verdict::ofProblem(3, Problem::Unreadable, "@<i>")}};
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

    void readsEveryVersion_data()
    {
        QTest::addColumn<QString>("file");
        for (int version = 1; version <= exerciseFormatVersion; ++version)
            QTest::addRow("%d", version) << QStringLiteral("version-%1.exercise").arg(version);
    }
    void readsEveryVersion()
    {
        QFETCH(QString, file);
        const Exercise exercise = must(openExercise(classroomTestFile(file)));
        QCOMPARE(exercise.say(exercise.title, "zh_TW"), "第一次落下");
        QCOMPARE(exercise.steps.first().block, "event_whenflagclicked");
        QCOMPARE(checkProject(schemeOf(exercise), exercise.answer.value()).score(exercise.checks()), 4);
        QCOMPARE(checkProject(schemeOf(exercise), exercise.starter).score(exercise.checks()), 0);
    }

    void refusesOtherFiles()
    {
        const QByteArray newer =
            must(Archive::pack({{"exercise.json", "{\"format\":\"windfall-exercise\",\"version\":3}"}}));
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
        const Verdict good = checkProject(m_scheme, m_exercise.answer.value());
        const Verdict bad = checkProject(m_scheme, m_exercise.starter);
        QCOMPARE(authorWarnings(m_exercise, bad, good), QStringList());
        QVERIFY(authorWarnings(m_exercise, good, good).join(u' ').contains("starter passes"));
        QVERIFY(authorWarnings(m_exercise, bad, bad).first().contains("fails the check \"Falls\""));
    }

    void aStarterThatScoresIsPointedOut()
    {
        const Verdict half =
            checkProject(m_scheme, fallingPlayer("when flag clicked\nforever\nchange y by (-5)\nend"));
        const Verdict good = checkProject(m_scheme, m_exercise.answer.value());
        QVERIFY(authorWarnings(m_exercise, half, good).first().contains("earns marks for \"Falls\""));
    }

    void noMarksCountWithoutTheCondition()
    {
        const Sprite checker =
            checkerOf("check [a] for (2) marks\nexpect [g] <(1) = (1)> now\n\n"
                      "condition for all marks [b]\nexpect (Player v) to fall [in any way v]");
        const Verdict idle = checkProject({checker}, m_exercise.starter);
        QVERIFY(idle.results.first().passed);
        QCOMPARE(idle.score(checksIn(checker)), 0);
        QCOMPARE(idle.checkToExplain(checksIn(checker)), 1);
        QCOMPARE(checkProject({checker}, m_exercise.answer.value()).score(checksIn(checker)), 2);
    }

    void anySoundFallLands()
    {
        const MarkingScheme scheme{
            checkerOf("check [a] for (1) marks\nexpect (Player v) to land [on v] (Ground v)")};
        const QString fall = "when flag clicked\nset [v v] to (%1)\nrepeat until <touching (Ground v)?>\n"
                             "change [v v] by (%2)\nchange y by (v)\nend";
        for (const double gravity : {0.1, 0.2, 0.3, 0.5, 1.0, 1.5, 2.0, 3.0})
            QVERIFY(checkProject(scheme, fallingPlayer(fall.arg(0).arg(-gravity))).isPerfect());
        for (const int speed : {1, 2, 3, 4, 5, 8, 10, 15})
            QVERIFY(checkProject(scheme, fallingPlayer(fall.arg(-speed).arg(0))).isPerfect());
    }

    void aMissGivesTheLearnersOwnGravity()
    {
        const Exercise exercise = must(loadBundledExercise("measure-g"));
        for (const QString gravity : {"-9.8", "-5.74", "-1", "-0.2"}) {
            const Project project =
                must(withScripts(exercise.starter, "//@ sprite Player\nwhen flag clicked\nset [v v] to "
                                                   "(0)\nrepeat until <touching (Ground v)?>\n"
                                                   "change [v v] by ("
                                                       + gravity + ")\nchange y by (v)\nend"));
            const CheckResult miss = checkProject(schemeOf(exercise), project).results.first();
            QCOMPARE(MissText(exercise, "en").whatHappened(miss),
                     "The y velocity of Player changed by " + gravity + " in each frame, so it "
                         + (gravity == u"-0.2" ? "sped up too little." : "fell too fast."));
            QCOMPARE(watchesFor(miss, project, {}).last().name(), "Player.y velocity");
        }
    }

    void aSpriteIsKnownByWhatItIsAndDoes_data()
    {
        QTest::addColumn<QString>("player");   // What has become of ours.
        QTest::addColumn<bool>("hasOurLooks"); // Of the sprite that has the answer.
        QTest::addColumn<double>("score");
        QTest::addColumn<QString>("remark");
        QTest::newRow("renamed") << "gone" << true << 4.0 << "";
        QTest::newRow("a sprite of the learner's own") << "gone" << false << 4.0 << "";
        QTest::newRow("ours is hidden") << "hidden" << false << 4.0 << "";
        QTest::newRow("ours is renamed, and idle") << "idle" << false << 4.0 << "";
        QTest::newRow("two tries, and neither has the name")
            << "a try" << true << 4.0
            << R"(Is "Cat" or "Old" meant to be Player? These marks are for "Cat". The other gets 2.)";
        QTest::newRow("ours is still there")
            << "there" << false << 0.0 << R"("Cat" does what Player should. These marks are for Player.)";
    }
    void aSpriteIsKnownByWhatItIsAndDoes()
    {
        QFETCH(QString, player);
        QFETCH(bool, hasOurLooks);
        Project project = m_exercise.answer.value();
        Sprite ours =
            fallingPlayer(player == u"a try" ? "when flag clicked\nforever\nchange y by (-5)\nend" : "")
                .sprites[1];
        ours.id = newId();
        ours.name = player == u"a try" || player == u"idle" ? "Old" : ours.name;
        ours.pose.visible = player != u"hidden";
        project.sprites[1].name = "Cat";
        if (!hasOurLooks)
            project.sprites[1].costumes = {plainCostume("cat", {.size = {50, 50}})};
        if (player != u"gone")
            project.sprites.insert(1, ours);
        const Verdict verdict = checkProject(m_scheme, project);
        QTEST(verdict.score(m_exercise.checks()), "score");
        QTEST(verdict.remarks().join(u' '), "remark");
    }

    void aMissUsesTheLearnersNames()
    {
        Project project = fallingPlayer("when flag clicked\nforever\nchange y by (-5)\nend");
        project.sprites[1].name = "Ground %2";
        const Verdict verdict = checkProject(m_scheme, project);
        const MissText text(m_exercise, "en", verdict.cast);
        QCOMPARE(text.expected(verdict.results.last().expected.value()),
                 "Ground %2 stops on Ground, wherever Ground is.");
        QVERIFY(text.whatHappened(verdict.results.last()).startsWith("Ground %2 was 2"));
    }

    void variationsShowUpWeakChecks()
    {
        const auto misjudged = [](const Exercise& exercise) {
            QStringList lines;
            for (const Variation& variation : variationsOf(exercise))
                lines.append(
                    misjudgement(exercise, variation, checkProject(schemeOf(exercise), variation.project)));
            lines.removeAll(QString());
            return lines;
        };
        Exercise exercise = m_exercise;
        QCOMPARE(variationsOf(exercise).size(), 8);
        QCOMPARE(misjudged(exercise), QStringList());
        exercise.checker = checkerOf(
            "check [Quick] for (1) marks\nexpect [g] <(Player v) touches (Ground v)> within (50) frames");
        const QStringList strict = misjudged(exercise);
        QCOMPARE(strict.size(), 2);
        QCOMPARE(strict.first(), "The model answer with a pause of 2 seconds first fails \"Quick\". Player "
                                 "was not touching Ground.");
        exercise.checker =
            checkerOf("check [Moves] for (1) marks\nlet frames pass until (Player v) starts to move");
        QCOMPARE(misjudged(exercise),
                 {"The model answer with the sign turned in \"change y by (-5)\" still gets full marks."});
    }

    void aHandInCarriesItsLearnerAndExercise()
    {
        Exercise own = m_exercise;
        own.id = "of a teacher";
        for (const Exercise& exercise : {m_exercise, own}) {
            const Project labelled =
                withLabel(m_exercise.starter, must(HandInLabel::of(exercise, "Zoë <b>")));
            const Project read = must(readProject(must(writeProject(labelled)), "a.sb3")).project;
            const HandInLabel label = labelOn(read).value();
            QCOMPARE(label.learner, "Zoë <b>");
            QCOMPARE(must(label.exercise()).id, exercise.id);
            QVERIFY(label.exerciseFile.isEmpty() || !must(label.exercise()).answer);
            QCOMPARE(must(writeProject(withoutLabel(read))), must(writeProject(m_exercise.starter)));
        }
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
