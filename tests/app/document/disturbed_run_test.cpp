#include "app/document/document.h"
#include "projects/headless/state_line.h"
#include "tests/app/document/random_edits.h"
#include "tests/support/projects_in_text.h"
#include "tests/support/random_project.h"

#include <QTest>

using namespace windfall;

namespace {

QStringList stackingOf(const World& world)
{
    QStringList names;
    for (const Target* target : world.backToFront()) {
        if (!target->isStage())
            names.append(world.spriteOf(*target).name + (target->isClone ? "'" : ""));
    }
    return names;
}

void disturbAtRandom(Document& document, QRandomGenerator& random)
{
    Player& player = document.player();
    const int kind = random.bounded(12);
    if (kind < 3)
        document.edit("Edit", [&](Project& project) { editAtRandom(project, random); });
    else if (kind < 5)
        document.undoStack().undo();
    else if (kind == 5)
        player.seek(player.runtime().frame() - random.bounded(4));
    else if (kind == 6)
        player.post(GreenFlag{});
    else if (kind == 7)
        player.stepFrame();
    else
        player.stepBlock();
}

} // namespace

// Edits, undo, steps and rewinds that arrive while a project runs, often in the middle of a frame.
class DisturbedRunTest : public QObject {
    Q_OBJECT

    static Project threeSprites()
    {
        return projectOf({"//@ sprite A", "//@ sprite B", "when flag clicked", "create clone of [myself v]",
                          "forever", "change x by (1)", "end", "//@ sprite C"});
    }

    static void start(Document& document)
    {
        document.player().useManualClock();
        document.player().post(GreenFlag{});
    }

private Q_SLOTS:
    void deletingTheSteppedBlockEndsItsScript()
    {
        Document document(projectOf({"when flag clicked", "change x by (1)", "", "change y by (1)"}));
        start(document);
        document.player().stepBlock();
        document.editSprite("Delete", [](Sprite& sprite) { sprite.scripts.removeFirst(); });
        QVERIFY(document.player().runtime().runningScripts(document.currentSpriteId()).isEmpty());
        QVERIFY(!document.player().runtime().isRunning());
    }

    void goingOnFromAStepChangesNothing_data()
    {
        QTest::addColumn<int>("blocksInFrame");
        QTest::addColumn<Project>("project");
        QTest::newRow("a finished script is restarted in its place")
            << 8
            << projectOf({"when flag clicked", "broadcast [a v]", "broadcast [b v]", "",
                          "when I receive [a v]", "change x by (1)", "", "when I receive [b v]",
                          "change y by (1)", "broadcast [a v]"});
        QTest::newRow("two parameters have one name")
            << 4
            << projectOf({"when flag clicked", "hop (1) (2)", "", "define hop (n) (n)", "change x by (n)"});
    }
    void goingOnFromAStepChangesNothing()
    {
        QFETCH(int, blocksInFrame);
        QFETCH(Project, project);
        Document plain(project);
        start(plain);
        plain.player().stepFrame();
        for (int steps = 1; steps <= blocksInFrame; ++steps) {
            Document stepped(project);
            start(stepped);
            for (int step = 0; step < steps; ++step)
                stepped.player().stepBlock();
            stepped.player().stepFrame();
            QCOMPARE(*stateLine(stepped.player().runtime()), *stateLine(plain.player().runtime()));
        }
    }

    void undoingADragRestoresPlaceAndLayer()
    {
        Document document(threeSprites());
        start(document);
        document.player().runFrames(1);
        const Sprite dragged = document.snapshot().sprites.at(2);
        const TargetId target = document.world().original(2).id;
        document.player().post(SpriteDrag{target, {50, 60}});
        document.player().post(SpriteDrag{target, {50, 60}, false});
        document.recordDrag(dragged.id, {dragged.pose.x, dragged.pose.y}, dragged.layer);
        QCOMPARE(stackingOf(document.world()), QStringList({"A", "B'", "C", "B"}));
        document.undoStack().undo();
        QCOMPARE(stackingOf(document.world()), QStringList({"A", "B'", "B", "C"}));
        QVERIFY(document.world().original(2).pose == dragged.pose);
        document.undoStack().redo();
        QCOMPARE(stackingOf(document.world()), QStringList({"A", "B'", "C", "B"}));
    }

    void aSpriteThatComesBackLeavesClonesInTheirLayers()
    {
        Document document(threeSprites());
        start(document);
        document.player().runFrames(1);
        document.edit("Delete", [](Project& project) { project.sprites.removeLast(); });
        document.undoStack().undo();
        QCOMPARE(stackingOf(document.world()), QStringList({"A", "B'", "B", "C"}));
    }

    void aSpriteHeldInThePastIsLetGoAfterARewind()
    {
        Document document(threeSprites());
        Player& player = document.player();
        start(document);
        const TargetId target = document.world().original(2).id;
        player.post(SpriteDrag{target, {50, 0}});
        player.runFrames(5);
        player.post(SpriteDrag{target, {50, 0}, false});
        player.runFrames(5);
        player.seek(3);
        player.setPaused(false);
        player.runFrames(1);
        QCOMPARE(document.world().original(2).pose.x, 51.0);
    }

    void undoDoesNotBringBackALostPosition()
    {
        Project project = projectOf({"when flag clicked", "go to x: (1) y: (2)"});
        project.sprites[1].pose.x = qQNaN();
        Document document(project);
        document.editSprite("Size", [](Sprite& sprite) { sprite.pose.size = 50; });
        start(document);
        document.player().runFrames(1);
        document.undoStack().undo();
        QCOMPARE(firstPose(document.player().runtime()).x, 1.0);
    }

    void aStoppedProjectIsIdleAtOnce()
    {
        Document document(projectOf({"when flag clicked", "say [hello] for (1000) seconds"}));
        start(document);
        document.player().runFrames(1);
        document.player().post(StopSign{});
        QVERIFY(document.player().runtime().isIdle());
    }

    void aFinishedScriptGivesItsMemoryBackAtOnce()
    {
        Document document(
            projectOf({"when flag clicked", "dive (1)", "", "when flag clicked", "change x by (1)", "",
                       "define dive (n) :: warp", "if <(n) < (1000)> then", "dive ((n) + (1))", "end"}));
        start(document);
        const Runtime& runtime = document.player().runtime();
        const BlockId second = document.currentSprite().scripts[1].id();
        document.player().stepBlock();
        const qint64 bytesBefore = runtime.bytesBeyond(nullptr);
        while (runtime.nextBlock().value().block != second)
            document.player().stepBlock();
        QCOMPARE_LE(runtime.bytesBeyond(nullptr), bytesBefore);
    }

    void whatRunsIsAlwaysInTheProject()
    {
        for (quint32 seed = 1; seed <= 60; ++seed) {
            Document document(randomProject(seed));
            QRandomGenerator random(seed);
            start(document);
            for (int action = 0; action < 100; ++action) {
                disturbAtRandom(document, random);
                const Runtime& runtime = document.player().runtime();
                for (const Sprite& sprite : document.project().sprites) {
                    for (const BlockId& top : runtime.runningScripts(sprite.id))
                        QVERIFY2(findBlock(sprite.scripts, top), QByteArray::number(seed));
                }
                if (const auto next = runtime.nextBlock())
                    QVERIFY(findBlock(document.project().sprite(next->sprite)->scripts, next->block));
            }
        }
    }
};

QTEST_MAIN(DisturbedRunTest)
#include "disturbed_run_test.moc"
