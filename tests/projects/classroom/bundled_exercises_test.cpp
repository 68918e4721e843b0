#include "blocks/catalogue.h"
#include "projects/classroom/checks/checker.h"
#include "projects/classroom/exercise_file.h"
#include "projects/files/disk.h"
#include "projects/files/text/plain_art.h"
#include "tests/support/classroom_fixtures.h"

#include <QJsonDocument>

using namespace windfall;

// answers/NAME.txt has answers to each exercise, under lines "=== KIND: what it is -> KEY". The kind is
// right, starter, canned or mistake, and the key, of bundled/words.json, is a hint that a wrong one must get.
class BundledExercisesTest : public QObject {
    Q_OBJECT

    static QString story(const Exercise& exercise, const Verdict& verdict)
    {
        QStringList lines = {verdict.problemText()};
        for (const CheckResult& result : verdict.results) {
            if (!result.passed) {
                lines.append(QString::number(result.frame) + ": " + result.expected + u' '
                             + whatHappened(result, exercise, "en").join(u' '));
            }
        }
        return lines.join(u'\n');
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
        QTest::addColumn<QString>("hintKey");
        QCOMPARE(bundledExerciseNames().size(), 12);
        for (const QString& name : bundledExerciseNames()) {
            const QString text = must(readFile(classroomTestFile("answers/" + name + ".txt")));
            QVERIFY(text.count("=== right") >= 2 && text.count("=== mistake") >= 2);
            QVERIFY(text.contains("=== starter") && text.contains("=== canned"));
            for (const QString& answer : text.split("=== ", Qt::SkipEmptyParts)) {
                const QString heading = answer.section(u'\n', 0, 0);
                QTest::newRow(qPrintable(name + ", " + heading))
                    << name << answer.section(u'\n', 1) << heading.section(" -> ", 1);
            }
        }
    }
    void answersGetTheirDue()
    {
        QFETCH(QString, name);
        QFETCH(QString, scripts);
        QFETCH(QString, hintKey);
        const Exercise exercise = must(loadBundledExercise(name));
        const Verdict verdict = checkProject(exercise.checker, must(withScripts(exercise.starter, scripts)));
        QVERIFY2(verdict.isPerfect() == hintKey.isEmpty(), qPrintable(story(exercise, verdict)));
        QCOMPARE(verdict.problem, Problem::None);
        if (hintKey.isEmpty())
            return;
        const QJsonDocument words = QJsonDocument::fromJson(must(readFile(":/exercises/words.json")));
        const auto hasHint = [&](const CheckResult& result) {
            return result.hints.contains(words[hintKey][u"en"].toString());
        };
        QVERIFY2(std::ranges::any_of(verdict.results, hasHint), qPrintable(story(exercise, verdict)));
    }

    void theModelAnswerPassesFromAFile_data() { addExerciseRows(); }
    void theModelAnswerPassesFromAFile()
    {
        QFETCH(QString, name);
        const Exercise exercise =
            must(readExercise(must(writeExercise(must(loadBundledExercise(name)))), name));
        const Verdict verdict = checkProject(exercise.checker, exercise.answer.value());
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
            const Verdict verdict = checkProject(exercise.checker, project);
            QVERIFY2(verdict.isPerfect(), qPrintable(story(exercise, verdict)));
        }
    }

    void everyTextIsInEveryLanguage_data() { addExerciseRows(); }
    void everyTextIsInEveryLanguage()
    {
        QFETCH(QString, name);
        const Exercise exercise = must(loadBundledExercise(name));
        QStringList texts = {exercise.title, exercise.summary};
        for (const ExerciseStep& step : exercise.steps) {
            texts.append(step.text);
            QVERIFY(step.block.isEmpty() || Catalogue::standard().find(step.block));
        }
        forEachBlock(exercise.checker.scripts, [&](const Block& block) {
            for (const Input& input : block.inputs) {
                if (block.opcode.startsWith(u"checks_") && input.shadow && input.shadow->opcode == u"text")
                    texts.append(input.shadow->field.value);
            }
        });
        for (const QString& text : std::as_const(texts))
            QVERIFY2(exercise.say(text, "zh_TW") != text && exercise.say(text, "zh_CN") != text,
                     qPrintable(text));
    }
};

QTEST_MAIN(BundledExercisesTest)
#include "bundled_exercises_test.moc"
