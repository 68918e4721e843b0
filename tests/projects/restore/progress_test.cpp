#include "projects/classroom/progress.h"
#include "tests/support/classroom_fixtures.h"
#include "tests/support/temporary_store.h"

using namespace windfall;

class ProgressTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void idFromAFileStaysInItsGroup()
    {
        TemporaryStore store;
        const ExerciseProgress progress{
            .isBegun = true, .step = 2, .bestScore = 3, .outOf = 4, .isHandedIn = true};
        must(ProgressStore(store).setProgress("../../odd", progress));
        QCOMPARE(ProgressStore(store).progress("../../odd"), progress);
        QCOMPARE(store.list("exercises").size(), 1);
    }

    void damagedWorkIsSetAside()
    {
        TemporaryStore store;
        must(store.write("exercises/fall-steady/work.sb3", "broken"));
        QVERIFY(!ProgressStore(store).work("fall-steady"));
        QCOMPARE(must(store.read("exercises/fall-steady/work.damaged")), "broken");
        QVERIFY(!must(ProgressStore(store).work("fall-steady")));
    }

    void newerFormatIsNotWrittenOver()
    {
        TemporaryStore store;
        must(store.write("exercises/fall-steady/progress.json", "{\"version\":2}"));
        QVERIFY(!ProgressStore(store).setProgress("fall-steady", {}));
    }

    void teachersExerciseIsListedWithoutItsAnswer()
    {
        TemporaryStore store;
        Exercise exercise = must(loadBundledExercise("fall-steady"));
        exercise.id = "a teacher's own";
        must(ProgressStore(store).keepExercise(exercise));
        must(ProgressStore(store).setWork(exercise.id, exercise.starter));
        const QList<Exercise> kept = ProgressStore(store).keptExercises();
        QCOMPARE(kept.size(), 1);
        QVERIFY(kept.first().id == exercise.id && !kept.first().answer);
    }
};

QTEST_MAIN(ProgressTest)
#include "progress_test.moc"
