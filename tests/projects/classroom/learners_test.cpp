#include "projects/classroom/learners.h"
#include "projects/classroom/marking/teachers_notes.h"
#include "projects/classroom/progress.h"
#include "projects/classroom/teacher_lock.h"
#include "projects/files/disk.h"
#include "tests/support/classroom_fixtures.h"
#include "tests/support/temporary_store.h"

using namespace windfall;

// What is kept for the people who share one login.
class LearnersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachHasWorkOfTheirOwn()
    {
        TemporaryStore shared;
        Learners learners(shared);
        const ProgressStore progress(learners);
        const Learner ada = must(learners.add(" Zoë  Ada "));
        const Learner con = must(learners.add("../CON"));
        learners.setPresent(ada);
        must(progress.setProgress("orbit", {.isBegun = true, .step = 2}));
        must(learners.write("settings/files/recent", "mine"));
        for (const Learner& other : {con, Learner()}) {
            learners.setPresent(other);
            QVERIFY(!progress.progress("orbit").isBegun && learners.list("exercises").isEmpty());
            QCOMPARE(must(learners.read("settings/files/recent")), "");
        }
        learners.setPresent(learners.named("zoe ada").value());
        QCOMPARE(progress.progress("orbit").step, 2);
        QVERIFY(learners.list("exercises").first().key.startsWith("exercises/"));

        learners.forget(ada);
        QCOMPARE(learners.all(), {con});
        QCOMPARE(shared.list("learners").size(), 1);
        QCOMPARE(must(learners.read("settings/files/recent")), "");
    }

    void workFromBeforeThereWereNamesStaysUntilItIsClaimed()
    {
        TemporaryStore shared;
        must(ProgressStore(shared).setWork("orbit", fallingPlayer("")));
        Learners learners(shared);
        const Learner ada = must(learners.add("Ada"));
        QVERIFY(learners.hasUnnamedExercises() && must(ProgressStore(learners).work("orbit")));
        must(learners.handUnnamedExercisesTo(ada));
        QVERIFY(!learners.hasUnnamedExercises());
        learners.setPresent(ada);
        QVERIFY(must(ProgressStore(learners).work("orbit")));
    }

    void readsVersionOne()
    {
        TemporaryStore shared;
        must(shared.write("learners/k3/learner.json", must(readFile(classroomTestFile("learner-1.json")))));
        QCOMPARE(Learners(shared).all(), (QList<Learner>{{"k3", "Zoë Eze"}}));

        const TeachersNotes notes(shared, "orbit");
        must(notes.keep({"x"}));
        must(shared.write(shared.list("marks").first().key,
                          must(readFile(classroomTestFile("notes-1.json")))));
        QCOMPARE(must(notes.read()),
                 (QList<TeachersNote>{{"ezezoë", "0f", 1.5, "Nearly"}, {"ada", "", std::nullopt, "Ill"}}));
    }

    void notesOfANewerWindfallAreLeftAlone()
    {
        TemporaryStore shared;
        const TeachersNotes notes(shared, "orbit");
        must(notes.keep({"x"}));
        const QString key = shared.list("marks").first().key;
        must(shared.write(key, R"({"version": 2})"));
        QVERIFY(!notes.keep({"y"}));
        QCOMPARE(must(shared.read(key)), R"({"version": 2})");
    }

    void theLockOpensOnlyWithItsPassword()
    {
        TemporaryStore shared;
        TeacherLock lock(shared);
        QVERIFY(!lock.isSet());
        must(lock.setPassword("apple"));
        QVERIFY(lock.isSet() && lock.opensWith("apple") && !lock.opensWith("Apple") && !lock.opensWith(""));
        QVERIFY(!must(shared.read("settings/teacher/password")).contains("apple"));
        must(lock.setPassword(""));
        QVERIFY(!lock.isSet());
    }
};

QTEST_MAIN(LearnersTest)
#include "learners_test.moc"
