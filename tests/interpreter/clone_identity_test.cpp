#include "interpreter/measuring/recording.h"
#include "projects/classroom/checks/trial.h"
#include "tests/support/projects_in_text.h"

#include <QTest>

using namespace windfall;

// A clone that is measured stays the same clone, whichever others come and go.
class CloneIdentityTest : public QObject {
    Q_OBJECT

    // Clone n stands at y 50 × n and moves right. The first one deletes itself after five frames.
    static Project threeClones()
    {
        return projectOf({"//@ sprite Ball", "when flag clicked", "set y to (0)", "make", "",
                          "define make :: warp", "repeat (3)", "change y by (50)",
                          "create clone of [myself v]", "end", "", "when I start as a clone", "forever",
                          "change x by (2)", "if <<(y position) = (50)> and <(x position) = (10)>> then",
                          "delete this clone", "end", "end"});
    }

private Q_SLOTS:
    void aPlottedCloneOutlivesAnOlderOne()
    {
        const Project project = threeClones();
        const Watch first = Watch::ofMotion(project.sprites[1], Quantity::Y, 1);
        const Watch second = Watch::ofMotion(project.sprites[1], Quantity::Y, 2);
        Runtime runtime(project);
        for (int run = 0; run < 2; ++run) {
            Recording recording({first, second});
            runtime.apply(GreenFlag{});
            for (int frame = 1; frame <= 10; ++frame) {
                runFrames(runtime, 1);
                recording.record(frame, runtime.world());
                QCOMPARE(recording.valueAt(second, frame), 100);
            }
            QCOMPARE(recording.valueAt(first, 2), 50);
            QVERIFY(std::isnan(recording.valueAt(first, 10)));
        }
    }

    void anEditLeavesClonesInTheOrderOfTheirMaking()
    {
        Runtime runtime(threeClones());
        for (int run = 0; run < 2; ++run) {
            runtime.apply(GreenFlag{});
            runFrames(runtime, 1);
        }
        const std::vector<TargetId> clones = runtime.world().clonesOf(1);
        const Project project = runtime.world().snapshot();
        runtime.applyEdit(project, project);
        QVERIFY(runtime.world().clonesOf(1) == clones);
    }

    void aCheckTellsANewCloneFromTheOneItReplaces()
    {
        qint64 stepsLeft = 1000;
        Trial trial(projectOf({"//@ sprite Ball", "when flag clicked", "create clone of [myself v]", "",
                               "when [a v] key pressed", "broadcast [go v]", "broadcast [come v]", "",
                               "when I receive [go v]", "delete this clone", "", "when I receive [come v]",
                               "set y to (100)", "create clone of [myself v]"}),
                    nullptr, stepsLeft);
        trial.start();
        const TargetId oldId = trial.world().cloneNumbered(1, 1)->id;
        trial.setKey("a", true);
        trial.runFrame();
        QVERIFY(!trial.world().cloneNumbered(1, 1));
        const Target* successor = trial.world().cloneNumbered(1, 2);
        QVERIFY(successor);
        QCOMPARE(successor->id, oldId);
        QCOMPARE(trial.positionAgo(*successor, 1), QPointF(0, 100));
    }
};

QTEST_MAIN(CloneIdentityTest)
#include "clone_identity_test.moc"
