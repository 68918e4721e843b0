#include "app/document/document.h"
#include "tests/support/projects_in_text.h"

#include <QTest>

using namespace windfall;

namespace {

// A rocket that drifts right and climbs while the up arrow is held, thirty frames after the green flag.
// The key was down in frames 11 to 25.
struct Flight {
    Flight()
    {
        player.useManualClock();
        player.post(GreenFlag{});
        player.runFrames(10);
        player.post(KeyChange{"up arrow", true});
        player.runFrames(15);
        player.post(KeyChange{"up arrow", false});
        player.runFrames(5);
        player.setPaused(true);
    }

    const Pose& pose() const { return firstPose(player.runtime()); }
    qint64 frame() const { return player.runtime().frame(); }
    qint64 lastFrame() const { return player.timeline().lastFrame(); }
    void setSize(double size)
    {
        document.editSprite("Size", [&](Sprite& sprite) { sprite.pose.size = size; });
    }
    void setX(double x)
    {
        document.editSprite("Move", [&](Sprite& sprite) { sprite.pose.x = x; });
    }
    void setDrift(const QString& steps)
    {
        document.editSprite("Type", [&](Sprite& sprite) {
            sprite.scripts[0].blocks[1].inputs[0].blocks[0].inputs[0].shadow->field.value = steps;
        });
    }
    void play(int frames)
    {
        player.setPaused(false);
        player.runFrames(frames);
    }
    void stepBlocksUntil(qint64 wanted)
    {
        while (frame() < wanted)
            player.stepBlock();
    }

    Document document{projectOf({"//@ variable thrust: 2", "//@ sprite Rocket", "when flag clicked",
                                 "forever", "change x by (1)", "if <key [up arrow v] pressed?> then",
                                 "change y by (thrust)", "end", "end"})};
    Player& player = document.player();
};

} // namespace

// Edits and steps, before and after a rewind.
class TimeTravelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditInAPauseSurvivesAStepBackAndForward()
    {
        Flight flight;
        flight.setSize(50);
        flight.setX(-100);
        flight.setDrift("3");
        flight.player.seek(29);
        QCOMPARE(flight.pose().x, 29);
        flight.player.stepFrame();
        QCOMPARE(flight.pose().size, 50);
        QCOMPARE(flight.pose().x, -100);
    }

    void anEditSurvivesAFrameThatIsLeftHalfDone()
    {
        Flight flight;
        flight.setX(-100);
        flight.player.stepBlock();
        flight.player.stepBlock();
        flight.player.seek(30);
        QCOMPARE(flight.pose().x, -100);
    }

    void editsInFramesThatAreLeftHalfDoneFollowOneAnother()
    {
        Flight flight;
        for (const double size : {50, 60}) {
            flight.player.stepBlock();
            flight.setSize(size);
            flight.player.seek(30);
            QCOMPARE(flight.pose().size, size);
        }
    }

    void whatNoScriptChangesStaysAsEditedInThePast()
    {
        Flight flight;
        flight.setSize(50);
        flight.player.post(VariableChange{{}, flight.document.project().stage().variables[0].id, 7});
        flight.play(5);
        flight.player.seek(3);
        QCOMPARE(flight.document.snapshot().sprites[1].pose.size, 50);
        flight.play(5);
        QCOMPARE(flight.pose().size, 50);
        QCOMPARE(globalText(flight.player.runtime(), "thrust"), "7");
        flight.document.undoStack().undo();
        flight.player.seek(5);
        QCOMPARE(flight.pose().size, 100);
    }

    void whatScriptsChangeIsRewound()
    {
        Flight flight;
        flight.document.editSprite("Lift", [](Sprite& sprite) { sprite.pose.y = 90; });
        flight.play(5);
        flight.player.seek(28);
        QCOMPARE(flight.pose().y, 30);
        flight.player.seek(33);
        QCOMPARE(flight.pose().y, 90);
    }

    void aValueEditedInThePastEndsTheHistoryThere()
    {
        Flight flight;
        flight.player.seek(5);
        flight.setX(-100);
        QCOMPARE(flight.lastFrame(), 5);
        flight.player.seek(4);
        flight.player.seek(30);
        QCOMPARE(flight.pose().x, -100);
    }

    void aListKeepsItsItemsBeforeItExisted()
    {
        Flight flight;
        const ValueList items = {"Moon", "Mars"};
        flight.document.editSprite("Make", [](Sprite& sprite) { sprite.lists.append(List{"id", "worlds"}); });
        flight.player.post(ListChange{flight.document.currentSpriteId(), "id", items});
        flight.play(5);
        flight.player.seek(3);
        QCOMPARE(flight.document.snapshot().sprites[1].lists[0].items, items);
        flight.setDrift("3");
        flight.player.seek(2);
        QCOMPARE(flight.document.snapshot().sprites[1].lists[0].items, items);
    }

    void blockStepsReplayTheRecordedInputAndKeepTheFuture()
    {
        Flight flight;
        flight.player.seek(14);
        flight.player.post(MouseChange{{10, 10}});
        for (int step = 0; step < 3; ++step)
            flight.player.stepBlock();
        QCOMPARE(flight.player.runtime().nextBlock().value().inputs.value(0).second, Value(true));
        QCOMPARE(flight.lastFrame(), 30);

        flight.player.seek(8);
        flight.stepBlocksUntil(13);
        QCOMPARE(flight.pose().y, 4);
        flight.stepBlocksUntil(28);
        QCOMPARE(flight.pose().y, 30);
        QCOMPARE(flight.lastFrame(), 30);
        flight.stepBlocksUntil(33);
        QCOMPARE(flight.pose().x, 32);
        QCOMPARE(flight.lastFrame(), 32);
    }

    void frameStepsKeepTheFutureAlsoAfterBlockSteps()
    {
        Flight flight;
        flight.player.seek(9);
        flight.player.stepBlock();
        flight.document.editSprite("Tidy", [](Sprite& sprite) { sprite.scripts[0].position = {99, 99}; });
        for (int step = 0; step < 3; ++step)
            flight.player.stepFrame();
        QCOMPARE(flight.frame(), 12);
        QCOMPARE(flight.pose().y, 4);
        QCOMPARE(flight.lastFrame(), 30);
    }

    void editedScriptsAreSteppedWithTheKeysThatWereHeld()
    {
        Flight flight;
        flight.player.seek(14);
        flight.player.stepBlock();
        flight.setDrift("3");
        flight.player.stepFrame();
        flight.player.stepFrame();
        QCOMPARE(flight.pose().x, 20);
        QCOMPARE(flight.pose().y, 12);
        QCOMPARE(flight.lastFrame(), 16);
    }

    void aKeyPressedInThePastBeginsAnotherFuture()
    {
        Flight flight;
        flight.player.seek(3);
        flight.player.post(KeyChange{"up arrow", true});
        flight.player.stepFrame();
        flight.player.post(KeyChange{"up arrow", false});
        flight.player.stepFrame();
        QCOMPARE(flight.pose().y, 2);
        QCOMPARE(flight.lastFrame(), 5);
    }
};

QTEST_MAIN(TimeTravelTest)
#include "time_travel_test.moc"
