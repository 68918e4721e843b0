#include "blocks/catalogue.h"
#include "projects/classroom/checks/checker.h"
#include "projects/classroom/checks/miss_text.h"
#include "projects/classroom/exercise_file.h"
#include "projects/classroom/variations.h"
#include "projects/files/disk.h"
#include "projects/files/text/plain_art.h"
#include "sprites/model/mentions.h"
#include "tests/support/classroom_fixtures.h"

#include <QJsonDocument>

using namespace windfall;

// answers/NAME.txt has model-written, model-labelled answers to each exercise, under lines
// "=== KIND: what it is -> KEY". The kind is right, starter, canned or mistake. The key, of words.json, is a
// hint that a wrong one must get.
class BundledExercisesTest : public QObject {
    Q_OBJECT

    static QString story(const Exercise& exercise, const Verdict& verdict)
    {
        const MissText text(exercise, "en", verdict.cast);
        QStringList lines = verdict.remarks();
        for (const CheckResult& result : verdict.results) {
            if (result.expected)
                lines.append(QString::number(result.frame) + ": " + text.expected(*result.expected) + u' '
                             + text.whatHappened(result));
        }
        return lines.join(u'\n');
    }

    // With a cloud that drifts, which could be taken for a part.
    static Project disguised(Project project)
    {
        for (qsizetype index = 1; index < project.sprites.size(); ++index) {
            const QString name = "角色" + QString::number(index);
            const QString before = std::exchange(project.sprites[index].name, name);
            for (Sprite& sprite : project.sprites)
                renameInMenus(sprite.scripts, Catalogue::standard(), MenuSource::Sprites, before, name);
        }
        project.sprites.insert(1, {.name = "Cloud",
                                   .costumes = {plainCostume("cloud", {.size = {60, 40}})},
                                   .pose = {.x = -200, .y = 150},
                                   .layer = 9});
        return must(
            withScripts(project, "//@ sprite Cloud\nwhen flag clicked\nforever\nchange x by (0.2)\nend"));
    }

    static void addExerciseRows()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : bundledExerciseNames())
            QTest::newRow(qPrintable(name)) << name;
    }

private Q_SLOTS:
    void answersGetTheirDue_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("scripts");
        QTest::addColumn<bool>("isRight");
        QTest::addColumn<QString>("hintKey");
        QCOMPARE(bundledExerciseNames().size(), 18);
        for (const QString& name : bundledExerciseNames()) {
            const QString text = must(readFile(classroomTestFile("answers/" + name + ".txt")));
            QVERIFY(text.count("=== right") >= 2 && text.count("=== mistake") >= 2);
            QVERIFY(text.contains("=== starter") && text.contains("=== canned"));
            for (const QString& answer : text.split("=== ", Qt::SkipEmptyParts)) {
                const QString heading = answer.section(u'\n', 0, 0);
                QTest::newRow(qPrintable(name + ", " + heading))
                    << name << answer.section(u'\n', 1) << heading.startsWith(u"right")
                    << heading.section(" -> ", 1);
            }
        }
    }
    void answersGetTheirDue()
    {
        QFETCH(QString, name);
        QFETCH(QString, scripts);
        QFETCH(bool, isRight);
        QFETCH(QString, hintKey);
        const Exercise exercise = must(loadBundledExercise(name));
        const Project project = must(withScripts(exercise.starter, scripts));
        const Verdict verdict = checkProject(schemeOf(exercise), project);
        QVERIFY2(verdict.isPerfect() == isRight, qPrintable(story(exercise, verdict)));
        QCOMPARE(verdict.remarks(), QStringList());
        if (hintKey.isEmpty())
            return;
        const QJsonDocument words = QJsonDocument::fromJson(must(readFile(":/exercises/words.json")));
        const auto hasHint = [&](const CheckResult& result) {
            return result.hints.contains(words[hintKey][u"en"].toString());
        };
        QVERIFY2(std::ranges::any_of(verdict.results, hasHint), qPrintable(story(exercise, verdict)));
    }

    void theStarterScoresNothing_data() { addExerciseRows(); }
    void theStarterScoresNothing()
    {
        QFETCH(QString, name);
        const Exercise exercise = must(loadBundledExercise(name));
        Project project = exercise.starter;
        const Verdict verdict = checkProject(schemeOf(exercise), project);
        QCOMPARE(verdict.score(exercise.checks()), 0);
        QVERIFY2(verdict.meetsConditions(exercise.checks()), qPrintable(story(exercise, verdict)));
        project.sprites[1].pose.visible = false;
        QCOMPARE(checkProject(schemeOf(exercise), project).score(exercise.checks()), 0);
    }

    void namesAndPausesChangeNothing_data() { addExerciseRows(); }
    void namesAndPausesChangeNothing()
    {
        QFETCH(QString, name);
        const Exercise exercise = must(loadBundledExercise(name));
        for (const Project& project :
             {disguised(exercise.answer.value()), variationsOf(exercise).first().project}) {
            const Verdict verdict = checkProject(schemeOf(exercise), project);
            QVERIFY2(verdict.isPerfect() && verdict.warnings.isEmpty(), qPrintable(story(exercise, verdict)));
        }
        QCOMPARE(checkProject(schemeOf(exercise), disguised(exercise.starter)).score(exercise.checks()), 0);
    }

    void theModelAnswerPassesFromAFile_data() { addExerciseRows(); }
    void theModelAnswerPassesFromAFile()
    {
        QFETCH(QString, name);
        const Exercise exercise =
            must(readExercise(must(writeExercise(must(loadBundledExercise(name)))), name));
        const Exercise handedOut = must(readExercise(must(writeExercise(exercise.forLearners())), name));
        QCOMPARE(handedOut.stillSprites(), exercise.stillSprites());
        const Verdict verdict = checkProject(schemeOf(handedOut), exercise.answer.value());
        QVERIFY2(verdict.isPerfect(), qPrintable(story(exercise, verdict)));
    }

    void otherLooksAndPlacesPass_data() { addExerciseRows(); }
    void otherLooksAndPlacesPass()
    {
        QFETCH(QString, name);
        const Exercise exercise = must(loadBundledExercise(name));
        for (const double size : {45.0, 90.0}) {
            Project project = exercise.answer.value();
            Sprite& hero = project.sprites[1];
            const Costume plain = plainCostume("other", {.size = {50, 50}, .isRound = size > 50});
            const QPointF centre = name == u"smooth-landing" ? QPointF(-101, 25) : QPointF(25, 30);
            hero.costumes = {Costume("other", plain.asset(), centre)};
            hero.pose = {.x = 30, .y = -120, .size = size};
            const Verdict verdict = checkProject(schemeOf(exercise), project);
            QVERIFY2(verdict.isPerfect(), qPrintable(story(exercise, verdict)));
        }
    }

    void everyTextIsInEveryLanguage_data() { addExerciseRows(); }
    void everyTextIsInEveryLanguage()
    {
        QFETCH(QString, name);
        const Exercise exercise = must(loadBundledExercise(name));
        for (const ExerciseStep& step : exercise.steps)
            QVERIFY(step.block.isEmpty() || Catalogue::standard().find(step.block));
        for (const QString& text : exercise.texts())
            QVERIFY2(exercise.say(text, "zh_TW") != text && exercise.say(text, "zh_CN") != text,
                     qPrintable(text));
    }
};

QTEST_MAIN(BundledExercisesTest)
#include "bundled_exercises_test.moc"
