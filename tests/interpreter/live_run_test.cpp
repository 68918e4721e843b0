#include "interpreter/primitives/categories.h"
#include "tests/support/projects_in_text.h"

#include <QTest>

using namespace windfall;

namespace {

void editScripts(Runtime& runtime, const std::function<void(Scripts&)>& change)
{
    const Project before = runtime.world().snapshot();
    Project after = before;
    change(after.sprites[1].scripts);
    runtime.applyEdit(before, after);
}

Stack stackOf(const QStringList& lines)
{
    return withNewIds(projectOf(lines).sprites[1].scripts.first().blocks);
}

Stack& mouthOf(Block& block)
{
    return block.ensureInput("SUBSTACK").blocks;
}

class AlwaysBreaking final : public Pacer {
public:
    bool wantsBreak() override { return true; }
};

class CountingPasses final : public Pacer {
public:
    bool allowsPass(int passesInFrame) override { return Pacer::allowsPass(passes = passesInFrame); }

    int passes = 0;
};

} // namespace

// What the Runtime does that Scratch's own traces cannot show: edits, steps, breaks and limits.
class LiveRunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changedNumberActsInTheNextFrame()
    {
        Runtime runtime(projectOf({"when flag clicked", "forever", "change x by (1)", "end"}));
        runtime.apply(GreenFlag{});
        runFrames(runtime, 3);
        editScripts(runtime, [](Scripts& scripts) {
            mouthOf(scripts[0].blocks[1])[0].inputs[0].shadow->field.value = "10";
        });
        runFrames(runtime, 1);
        QCOMPARE(firstPose(runtime).x, 13.0);
    }

    void aBlockThatWaitsForTranslateOutlivesAnEdit()
    {
        Runtime runtime(
            projectOf({"when flag clicked", "change x by (translate_getTranslate WORDS: [7] :: grey raw)"}));
        runtime.apply(GreenFlag{});
        runFrames(runtime, 1);
        editScripts(runtime, [](Scripts& scripts) { scripts[0].blocks += stackOf({"change x by (1)"}); });
        runFrames(runtime, 2);
        QCOMPARE(firstPose(runtime).x, 8.0);
    }

    void callersArgumentsAndCountersOutliveAnEdit()
    {
        Runtime runtime(
            projectOf({"when flag clicked", "repeat (2)", "walk (5)", "end", "set [done v] to [yes]", "",
                       "define walk (step)", "repeat (3)", "change x by (step)", "end"}));
        runtime.apply(GreenFlag{});
        runFrames(runtime, 2);
        editScripts(runtime, [](Scripts& scripts) {
            // Both move the registers: a loop around the caller's, and a parameter before the callee's.
            Block outer = stackOf({"repeat (9)", "end"}).first();
            mouthOf(outer).append(scripts[0].blocks.takeAt(1));
            scripts[0].blocks.insert(1, outer);
            scripts[1].blocks[0].procedure->parameters.prepend({.id = "extra", .name = "extra"});
            mouthOf(scripts[1].blocks[1]).append(stackOf({"change y by (1)"}));
        });
        runFrames(runtime, 20);
        QCOMPARE(firstPose(runtime).x, 30.0);
        QCOMPARE(firstPose(runtime).y, 4.0);
        QCOMPARE(globalText(runtime, "done"), "yes");
    }

    void deletingItsBlockEndsAThread()
    {
        Runtime runtime(projectOf({"when flag clicked", "wait (1) seconds", "change x by (1)"}));
        runtime.apply(GreenFlag{});
        runFrames(runtime, 2);
        editScripts(runtime, [](Scripts& scripts) { scripts[0].blocks.removeAt(1); });
        QVERIFY(!runtime.isRunning());
        runFrames(runtime, 40);
        QCOMPARE(firstPose(runtime).x, 0.0);
    }

    void deletingASpriteEndsItsClonesAndKeepsTheOthersRunning()
    {
        const Project before = projectOf(
            {"//@ sprite Gone", "when flag clicked", "create clone of [myself v]", "ask [well?] and wait",
             "//@ sprite Kept", "when flag clicked", "forever", "change x by (1)", "end"});
        Runtime runtime(before);
        runtime.apply(GreenFlag{});
        runFrames(runtime, 2);
        Project after = before;
        after.sprites.removeAt(1);
        runtime.applyEdit(before, after);
        runFrames(runtime, 2);
        QCOMPARE(runtime.world().backToFront().size(), size_t(2));
        QCOMPARE(firstPose(runtime).x, 4.0);
        QVERIFY(!runtime.question());
    }

    void aClickStartsAndStopsAStack()
    {
        const Project project = projectOf({"forever", "change x by (1)", "end"});
        const Sprite& sprite = project.sprites[1];
        Runtime runtime(project);
        runtime.apply(StackClick{sprite.id, sprite.scripts[0].blocks});
        runtime.apply(StackClick{sprite.id, stackOf({"change y by (7)"})});
        runFrames(runtime, 2);
        QCOMPARE(runtime.runningScripts(sprite.id), QSet{sprite.scripts[0].id()});
        runtime.apply(StackClick{sprite.id, sprite.scripts[0].blocks});
        runFrames(runtime, 2);
        QCOMPARE(QPointF(firstPose(runtime).x, firstPose(runtime).y), QPointF(2, 7));
        QVERIFY(runtime.isIdle());
    }

    void steppingShowsEachBlockWithItsInputs()
    {
        const Project project = projectOf({"when flag clicked", "hop (4)", "", "define hop (n)",
                                           "change y by ((n) * (pick random (1) to (40)))"});
        Runtime runtime(project);
        runtime.apply(GreenFlag{});
        runtime.setStepping(true);
        runtime.beginFrame(frameTimeMs(1));
        QStringList opcodes;
        Value lastInput;
        for (Pacer pacer; !runtime.continueFrame(pacer);) {
            const NextBlock next = runtime.nextBlock().value();
            opcodes.append(findBlock(project.sprites[1].scripts, next.block)->opcode);
            lastInput = next.inputs.value(0).second;
        }
        QCOMPARE(opcodes, QStringList({"event_whenflagclicked", "procedures_call", "procedures_definition",
                                       "motion_changeyby"}));
        QCOMPARE(firstPose(runtime).y, lastInput.toNumber());
    }

    void anEndlessLoopCanBeInterruptedAndStopped_data()
    {
        QTest::addColumn<QStringList>("lines");
        QTest::newRow("without refresh")
            << QStringList{"when flag clicked", "spin", "", "define spin :: warp", "forever", "end"};
        QStringList fan = {"when flag clicked", "level 0"};
        for (int level = 0; level < 60; ++level) {
            const QString call = QString("level %1").arg(level + 1);
            fan += {"", QString("define level %1").arg(level), call, call};
        }
        QTest::newRow("calls that fan out") << (fan + QStringList{"", "define level 60"});
    }
    void anEndlessLoopCanBeInterruptedAndStopped()
    {
        QFETCH(QStringList, lines);
        Runtime runtime(projectOf(lines));
        runtime.apply(GreenFlag{});
        runtime.beginFrame(frameTimeMs(1));
        AlwaysBreaking pacer;
        QVERIFY(!runtime.continueFrame(pacer));
        QVERIFY(!runtime.continueFrame(pacer));
        runtime.apply(StopSign{});
        QVERIFY(runtime.continueFrame(pacer));
        QVERIFY(runtime.isIdle());
    }

    void aLoopWithoutRefreshGivesWayAfterFiveMillionSteps()
    {
        Runtime runtime(projectOf({"when flag clicked", "spin", "", "define spin :: warp", "forever",
                                   "change [n v] by (1)", "end"}));
        runtime.apply(GreenFlag{});
        runFrames(runtime, 2);
        QCOMPARE(globalText(runtime, "n"), "10000000");
    }

    void watchingAKeyDoesNotSpin()
    {
        Runtime runtime(projectOf({"when flag clicked", "forever", "if <key [space v] pressed?> then",
                                   "change x by (1)", "end", "end"}));
        runtime.apply(GreenFlag{});
        runtime.beginFrame(frameTimeMs(1));
        CountingPasses pacer;
        QVERIFY(runtime.continueFrame(pacer));
        QCOMPARE_LT(pacer.passes, 8);
    }

    void scriptsShowMonitorsThatTheProjectLacks()
    {
        Runtime runtime(projectOf({"when flag clicked", "set [score v] to (3)", "show variable [score v]"}));
        runtime.apply(GreenFlag{});
        runFrames(runtime, 1);
        const QList<Monitor> monitors = runtime.world().monitors();
        QCOMPARE(monitors.size(), 1);
        QCOMPARE(runtime.monitorValue(monitors.first()).value().toText(), "3");
    }
};

QTEST_MAIN(LiveRunTest)
#include "live_run_test.moc"
