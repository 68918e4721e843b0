#include "interpreter/machine/run_limits.h"
#include "projects/files/project_file.h"
#include "projects/headless/state_line.h"
#include "tests/support/projects_in_text.h"

#include <QTest>

using namespace windfall;

namespace {

Runtime afterOneFrame(const QStringList& lines)
{
    Runtime runtime(projectOf(QStringList{"//@ sprite Runaway: hidden"} + lines));
    runtime.apply(GreenFlag{});
    runFrames(runtime, 1);
    return runtime;
}

// They leave 2^doublings letters in `t`.
QStringList doublingLines(int doublings)
{
    return {"when flag clicked", "set [t v] to [x]", QString("repeat (%1)").arg(doublings),
            "set [t v] to (join (t) (t))", "end"};
}

} // namespace

class RunLimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void endlessRecursionStopsItsScriptAndSaysSo()
    {
        const Runtime runtime =
            afterOneFrame({"when flag clicked", "dive", "", "define dive :: warp", "dive"});
        QVERIFY(!runtime.isRunning());
        QVERIFY(runtime.problems().value(0).contains("Runaway"));
    }

    void recursionWithManyInputsStopsSooner()
    {
        QString inputs;
        for (int input = 0; input < 100; ++input)
            inputs += QString(" (p%1)").arg(input);
        const Runtime runtime =
            afterOneFrame({"when flag clicked", "dive" + QString(" (0)").repeated(100), "",
                           "define dive" + inputs + " :: warp", "change [depth v] by (1)", "dive" + inputs});
        QCOMPARE(runtime.problems().size(), 1);
        QCOMPARE_LT(globalText(runtime, "depth").toInt(), 100'000);
    }

    void callsThatFanOutGiveWay()
    {
        QStringList lines = {"when flag clicked", "level0"};
        for (int level = 0; level < 60; ++level) {
            const QString next = QString("level%1").arg(level + 1);
            lines += {"", QString("define level%1").arg(level), next, next};
        }
        const Runtime runtime =
            afterOneFrame(lines + QStringList{"", "define level60", "change [n v] by (1)"});
        QVERIFY(runtime.isRunning());
        QCOMPARE_GT(globalText(runtime, "n").toInt(), 2'000'000);
    }

    void textStopsGrowingAtItsLimit()
    {
        const Runtime runtime = afterOneFrame(doublingLines(40) << "set [t v] to (length of (t))");
        QCOMPARE(globalText(runtime, "t"), QString::number(limits::joinedLetters));
        QVERIFY(runtime.problems().value(0).contains("stopped growing"));
    }

    void manyLongTextsDoNotFillTheMemory()
    {
        const qsizetype before = Value::textBytesInUse();
        {
            const Runtime runtime = afterOneFrame(
                doublingLines(22) + QStringList{"repeat (150)", "add (join (t) [y]) to [pile v]", "end"});
            QVERIFY(runtime.problems().value(0).contains("filled the memory"));
            QCOMPARE_LT(Value::textBytesInUse(), limits::textBytesInRun * 1.1);
        }
        QCOMPARE(Value::textBytesInUse(), before);
    }

    void textHeldOutsideTheRunDoesNotCountAgainstIt()
    {
        const QString letters(1'000'000, u'x');
        ValueList elsewhere;
        while (Value::textBytesInUse() <= limits::textBytesInRun)
            elsewhere.append(letters);
        const Runtime runtime = afterOneFrame(doublingLines(24) << "set [t v] to (join [a] [b])");
        QCOMPARE(runtime.problems(), QStringList());
        QCOMPARE(globalText(runtime, "t"), "ab");
    }

    void aRunFullOfTextRecoversWhileItsCopyIsKept()
    {
        Runtime runtime = afterOneFrame(doublingLines(22)
                                        + QStringList{"repeat (150)", "add (join (t) [y]) to [pile v]", "end",
                                                      "wait (0.01) seconds", "delete all of [pile v]",
                                                      "set [t v] to (join [a] [b])"});
        QVERIFY(runtime.problems().value(0).contains("filled the memory"));
        Runtime copy = runtime;
        for (Runtime* run : {&runtime, &copy}) {
            runFrames(*run, 3);
            QCOMPARE(globalText(*run, "t").left(3), "ab");
        }
    }

    void clonesWithLongListsStopTheProject()
    {
        Runtime runtime = afterOneFrame({"//@ list own", "when flag clicked", "fill", "forever", "end", "",
                                         "define fill :: warp", "repeat (200000)", "add (1) to [own v]",
                                         "end", "repeat (300)", "create clone of [myself v]", "end"});
        QVERIFY(runtime.problems().value(0).contains("lists and clones"));
        runFrames(runtime, 1);
        QVERIFY(!runtime.isRunning());
        QCOMPARE(runtime.world().backToFront().size(), 2);
    }

    void endlessChainOfClonesIsBroken()
    {
        const Runtime runtime =
            afterOneFrame({"when flag clicked", "create clone of [myself v]", "", "when I start as a clone",
                           "change [n v] by (1)", "create clone of [myself v]", "delete this clone"});
        QCOMPARE(globalText(runtime, "n").toInt(), limits::clonesInPass);
        QVERIFY(runtime.problems().value(0).contains("Runaway"));
    }

    void oneLongTextManyTimesOverIsNotWrittenOut()
    {
        const Runtime runtime = afterOneFrame(doublingLines(22)
                                              + QStringList{"fill", "", "define fill :: warp",
                                                            "repeat (200000)", "add (t) to [pile v]", "end"});
        QVERIFY(writeProject(runtime.world().snapshot()).error().message.contains("too big to save"));
        QVERIFY(stateLine(runtime).error().message.contains("too big to write"));
    }
};

QTEST_MAIN(RunLimitsTest)
#include "run_limits_test.moc"
