#include "tests/support/engine_comparison.h"
#include "tests/support/hot_scripts.h"
#include "tests/support/projects_in_text.h"
#include "tests/support/random_project.h"

#include <QTest>

using namespace windfall;

namespace {

int seedCount(int usual)
{
    return std::max(usual, qEnvironmentVariableIntValue("WINDFALL_SEEDS"));
}

// The lines run without screen refresh.
Project hot(const QStringList& declarations, const QStringList& lines)
{
    return projectOf(declarations + QStringList{"when flag clicked", "work", "", "define work :: warp"}
                     + lines);
}

} // namespace

// The bytecode and the machine code against the statements that define them. WINDFALL_SEEDS tries more.
class EnginesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreeOnHotProjects()
    {
        for (int seed = 1; seed <= seedCount(120); ++seed) {
            const QString difference =
                firstDifferenceOfEngines(projectOf({hotProjectText(quint32(seed))}), 10, 2000);
            QVERIFY2(difference.isEmpty(), qPrintable(QString("Seed %1. ").arg(seed) + difference));
        }
    }

    void agreeOnProjectsOfEveryBlock()
    {
        for (int seed = 1; seed <= seedCount(60); ++seed) {
            const QString difference = firstDifferenceOfEngines(randomProject(quint32(seed)), 8, 2000);
            QVERIFY2(difference.isEmpty(), qPrintable(QString("Seed %1. ").arg(seed) + difference));
        }
    }

    void agreeOnEveryPairOfEdgeValues_data()
    {
        QTest::addColumn<QString>("formula");
        QString deep = "((a) - (b))";
        for (int held = 1; held < Node::mostHeld; ++held)
            deep = QString("(%1 + %1)").arg(deep);
        QTest::newRow("sides that each hold the most") << QString("<%1 = %1>").arg(deep);
        for (const char* formula : {"((a) + (b))",
                                    "((a) * (b))",
                                    "((a) / (b))",
                                    "((a) mod (b))",
                                    "((a) mod (7))",
                                    "((a) mod (8))",
                                    "((a) mod (2147483647))",
                                    "((a) / (0.25))",
                                    "(round ((a) - (b)))",
                                    "([ceiling v] of (a))",
                                    "<(a) < (b)>",
                                    "<(a) = (b)>",
                                    "<(a) = [true]>",
                                    "<[x] = (b)>",
                                    "<<(a) < (1)> = (b)>",
                                    "<<(a) < (b)> = [true]>",
                                    "<[pineapples] = <(a) = (b)>>",
                                    "<(a) and <(b) > (0)>>",
                                    "<<(a) > (b)> or <not <(a) = (0)>>>",
                                    "(item (a) of [edges v])"})
            QTest::newRow(formula) << formula;
    }
    void agreeOnEveryPairOfEdgeValues()
    {
        QFETCH(QString, formula);
        const QString test = formula.startsWith(u'<') ? formula : u'<' + formula + " = (b)>";
        const Project project = hot(
            {"//@ list results",
             "//@ list edges: 0, -0, 1, -1, 7, 49, -49, 0.5, -0.5, -1.5, "
             "0.49999999999999994, 6.999999999999999, "
             "4294967294, 4503599627370495, 4503599627370497, 9007199254740991, "
             "1e19, -1e19, 1e308, 5e-324, Infinity, -Infinity, NaN, "
             "true, \"\", \" \", \"7\", \"7.0\", \"true\", x, X, last, random, false, FALSE, nan, infinity"},
            {"for each [i v] in (length of [edges v])", "for each [j v] in (length of [edges v])",
             "set [a v] to (item (i) of [edges v])", "set [b v] to (item (j) of [edges v])",
             "set [c v] to " + formula, "add (c) to [results v]", "if " + test + " then",
             "add (1) to [results v]", "end", "end", "end"});
        QCOMPARE(firstDifferenceOfEngines(project, 3, 100'000), QString());
    }

    void agreeOnHardCases_data()
    {
        QTest::addColumn<QStringList>("lines");
        const auto row = [](const char* name, const QStringList& lines) { QTest::newRow(name) << lines; };
        row("a counter turns into a fraction, a giant and a word",
            {"for each [n v] in (6)", "repeat (400)", "change [i v] by (step)",
             "change [sum v] by (item (i) of [xs v])", "end", "set [i v] to (item (n) of [xs v])",
             "set [step v] to (item ((n) + (1)) of [xs v])", "end"});
        row("an index doubles until it is no longer exact",
            {"set [i v] to (3)", "repeat (90)", "set [i v] to (((i) + (i)) + (1))",
             "add (item (i) of [xs v]) to [out v]", "add (i) to [out v]", "end"});
        row("a product of integers is minus zero",
            {"set [i v] to (0)", "repeat (9)", "set [j v] to ((i) * (-3))",
             "add (item (j) of [xs v]) to [out v]", "add ((1) / (j)) to [out v]", "end"});
        row("a chain of sets draws its random item once",
            {"set [i v] to [random]", "repeat (300)", "set [a v] to ((item (i) of [xs v]) + (1))",
             "set [b v] to ((a) * (2))", "change [sum v] by (b)", "end"});
        row("the skipped side of an and still draws",
            {"set [i v] to [any]", "repeat (300)", "if <<(sum) < (0)> and <(item (i) of [xs v]) = (1)>> then",
             "end", "end"});
        row("a truth goes to a random place, and is drawn after that",
            {"set [i v] to [random]", "repeat (300)",
             "replace item (item (i) of [xs v]) of [xs v] with <(item (i) of [xs v]) > (0)>",
             "add (item (1) of [xs v]) to [out v]", "end"});
        row("a queue runs empty and starts over",
            {"repeat (300)", "repeat ((i) mod (40))", "add (i) to [out v]", "change [i v] by (1)", "end",
             "repeat (25)", "change [sum v] by (item (1) of [out v])", "delete (1) of [out v]", "end",
             "change [i v] by (1)", "end"});
        row("words and numbers replace one another in a list",
            {"repeat (300)", "change [i v] by (1)", "set [a v] to (join [word] (i))", "add (a) to [out v]",
             "add [1.0] to [out v]", "replace item (((i) mod (7)) + (1)) of [xs v] with (a)",
             "replace item (((i) mod (5)) + (1)) of [xs v] with ((i) / (2))",
             "replace item (((i) mod (3)) + (1)) of [xs v] with [pineapples]",
             "replace item (i) of [out v] with (item (((i) mod (6)) + (1)) of [xs v])", "end"});
        row("a list is full", {"repeat (200005)", "add (1) to [out v]", "end",
                               "set [sum v] to (length of [out v])", "delete all of [out v]"});
        row("recursion is deeper than the processor's stack may be",
            {"dive (40000)", "", "define dive (n)", "if <(n) > (0)> then", "dive ((n) - (1))", "end",
             "change [sum v] by (n)"});
        row("recursion never ends", {"work"});
    }
    void agreeOnHardCases()
    {
        QFETCH(QStringList, lines);
        const Project project = hot({"//@ variable i: 0", "//@ variable step: 1", "//@ variable sum: 0",
                                     "//@ list out", "//@ list xs: 1, 0.5, 1e300, 2, apple, -0, 1"},
                                    lines);
        QStringList ends;
        for (const Engine engine :
             {Engine::Statements, Engine::Bytecode, Engine::Native, Engine::NativeAtOnce}) {
            EngineRun run(project, engine, 5'000'000);
            run.finishFrame();
            ends.append(run.fingerprint().join(u'\n'));
            QVERIFY2(ends.last() == ends.first(), qPrintable(QString("engine %1").arg(int(engine))));
        }
    }

    void aDifferenceWouldBeSeen()
    {
        const Project project = hot({"//@ variable v: 0"}, {"forever", "set [v v] to ((v) * (1))", "end"});
        EngineRun plain(project, Engine::Statements, 1000);
        EngineRun spoilt(project, Engine::Statements, 1000);
        spoilt.state().world.stage().variables[0] = -0.0;
        plain.goOn();
        spoilt.goOn();
        QVERIFY(plain.fingerprint() != spoilt.fingerprint());
    }
};

QTEST_MAIN(EnginesTest)
#include "engines_test.moc"
