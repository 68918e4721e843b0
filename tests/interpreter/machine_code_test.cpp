#include "interpreter/editing.h"
#include "interpreter/native/native_code.h"
#include "tests/support/engine_comparison.h"
#include "tests/support/projects_in_text.h"

#include <QTest>

using namespace windfall;

namespace {

Project counting(int rounds, int by = 1)
{
    return projectOf({"//@ variable n: 0", "when flag clicked", "count", "", "define count :: warp",
                      QString("repeat (%1)").arg(rounds), QString("change [n v] by (%1)").arg(by), "end"});
}

// Each custom block is hot in every frame, and has this many sums in its loop.
Project manyBlocks(int blocks, int sums)
{
    QStringList lines = {"when flag clicked", "forever", "wait (0) seconds"};
    for (int block = 0; block < blocks; ++block)
        lines += QString("job%1").arg(block);
    lines += "end";
    for (int block = 0; block < blocks; ++block) {
        lines << "" << QString("define job%1 :: warp").arg(block) << "repeat (4000)"
              << "if <(n) = (1)> then";
        lines << QStringList(sums, "change [n v] by ((n) + (1))") << "end"
              << "end";
    }
    return projectOf(lines);
}

int routinesCompiled(EngineRun& run)
{
    return nativeRoutineCount(*run.state().programs[1]);
}

double totalOf(EngineRun& run)
{
    return run.state().world.stage().variables[0].toNumber();
}

} // namespace

// When machine code is made and dropped. What it computes is for engines_test.
class MachineCodeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isMadeOnlyForWhatIsHot_data()
    {
        QTest::addColumn<int>("engine");
        QTest::addColumn<int>("rounds");
        QTest::addColumn<int>("routines");
        QTest::newRow("cold") << int(Engine::Native) << 500 << 0;
        QTest::newRow("hot") << int(Engine::Native) << 50'000 << 1;
        QTest::newRow("forced on") << int(Engine::NativeAtOnce) << 1 << 1;
        QTest::newRow("turned off") << int(Engine::Bytecode) << 50'000 << 0;
    }
    void isMadeOnlyForWhatIsHot()
    {
        QFETCH(int, engine);
        QFETCH(int, rounds);
        EngineRun run(counting(rounds), Engine(engine), 1'000'000);
        run.finishFrame();
        QCOMPARE(totalOf(run), rounds);
        QTEST(routinesCompiled(run), "routines");
    }

    void isDroppedByAnEditInMidLoop()
    {
        const Project before = counting(10'000);
        Project after = before;
        changeBlocks(
            after.sprites[1].scripts,
            [](const Block& block) { return block.opcode == u"data_changevariableby"; },
            [](Block& block) { block.inputs[0].shadow->field.value = "0.5"; });
        EngineRun run(before, Engine::NativeAtOnce, 1'000'000);
        run.goOn();
        const double done = totalOf(run);
        QVERIFY(done > 0 && done < 10'000 && routinesCompiled(run) == 1);
        applyEditToRun(run.state(), {}, before, after);
        QCOMPARE(routinesCompiled(run), 0);
        run.finishFrame();
        QCOMPARE(totalOf(run), done + (10'000 - done) / 2);
        QCOMPARE(routinesCompiled(run), 1);
    }

    void isNotUsedForStepping()
    {
        EngineRun run(counting(10), Engine::NativeAtOnce, 1'000'000);
        run.state().isStepping = true;
        recompile(run.state(), 1);
        while (totalOf(run) < 10)
            run.goOn();
        QCOMPARE(routinesCompiled(run), 0);
    }

    void isMadeAgainAfterAWrongGuess()
    {
        EngineRun run(
            projectOf({"//@ variable i: 0", "//@ list xs: 1, 2", "when flag clicked", "walk", "",
                       "define walk :: warp", "repeat (5000)", "if <(item (i) of [xs v]) = (2)> then",
                       "change [i v] by (0.5)", "end", "change [i v] by (1)", "end"}),
            Engine::NativeAtOnce, 1'000'000);
        run.finishFrame();
        QCOMPARE(totalOf(run), 5000.5);
        QCOMPARE(routinesCompiled(run), 1);
    }

    void isMadeALittleInEachFrame()
    {
        EngineRun run(manyBlocks(8, 250), Engine::Native, 1'000'000);
        run.finishFrame();
        run.finishFrame();
        QVERIFY(routinesCompiled(run) > 0 && routinesCompiled(run) < 8);
        for (int frame = 0; frame < 20; ++frame)
            run.finishFrame();
        QCOMPARE(routinesCompiled(run), 8);
    }

    void isNotMadeForAGiantRoutine()
    {
        EngineRun run(manyBlocks(1, 2000), Engine::Native, 1'000'000);
        for (int frame = 0; frame < 4; ++frame)
            run.finishFrame();
        QCOMPARE(routinesCompiled(run), 0);
    }
};

QTEST_MAIN(MachineCodeTest)
#include "machine_code_test.moc"
