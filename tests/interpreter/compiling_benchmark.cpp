// Times the making of machine code for routines of the dearest kinds, each as large as a frame's share
// allows, and for as many tiny ones. Each time is the median of nine. It fails at 5 ms.

#include "interpreter/compiler/compiler.h"
#include "interpreter/machine/places.h"
#include "interpreter/native/compile_budget.h"
#include "interpreter/native/x86_routine.h"
#include "tests/support/projects_in_text.h"

#include <QElapsedTimer>
#include <QTest>

using namespace windfall;

namespace {

struct Pattern {
    QString opening; // Each is repeated, with % as a number that changes.
    QString closing;
};

Program programOf(const Pattern& pattern, int repeats, Project& project)
{
    QString body;
    for (int repeat = 0; repeat < repeats; ++repeat)
        body += QString(pattern.opening).replace(u'%', QString::number(repeat % 40));
    project = projectOf({"//@ list xs", "define work (p) (q) (r) (s) :: warp", "repeat (9)",
                         body + pattern.closing.repeated(repeats) + "end"});
    return compileScripts({project.sprites[1], project.stage(), std::make_shared<const Primitives>()},
                          project.sprites[1].scripts);
}

} // namespace

class CompilingBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFramesShare_data()
    {
        QTest::addColumn<QString>("opening");
        QTest::addColumn<QString>("closing");
        QTest::newRow("tiny routines") << ""
                                       << "";
        QTest::newRow("counters") << "change [v% v] by (1)\n"
                                  << "";
        QTest::newRow("items")
            << "replace item ((v%) + (1)) of [xs v] with (item (v1) of [xs v])\nchange [v% v] by (1)\n"
            << "";
        QTest::newRow("writes") << "add (v%) to [xs v]\nreplace item (v%) of [xs v] with (v1)\n"
                                << "";
        QTest::newRow("sines") << "change [v% v] by (([sin v] of (v1)) mod (v2))\n"
                               << "";
        QTest::newRow("branches") << "if <(item (v%) of [xs v]) < (v1)> then\nchange [v% v] by (1)\nend\n"
                                  << "";
        QTest::newRow("calls") << "work (v%) (q) (p) (1)\nchange [v% v] by (1)\n"
                               << "";
        QTest::newRow("loops in a row") << "repeat (v%)\nchange [v% v] by (item (v%) of [xs v])\nend\n"
                                        << "";
        QTest::newRow("loops in loops") << "repeat (v%)\nchange [v% v] by (item (v%) of [xs v])\n"
                                        << "end\n";
    }

    void aFramesShare()
    {
        QFETCH(QString, opening);
        QFETCH(QString, closing);
        Project project;
        const auto workOf = [](const Program& program) {
            return workOfCompiling(program, program.routines[0]);
        };
        int repeats = 1;
        while (!opening.isEmpty()
               && workOf(programOf({opening, closing}, repeats + 1 + repeats / 16, project))
                      <= compileWorkInFrame)
            repeats += 1 + repeats / 16;
        const Program program = programOf({opening, closing}, repeats, project);

        std::vector<Value> zeros(size_t(program.mostRegisters) + size_t(project.stage().variables.size()));
        Places now;
        now.firsts.fill(reinterpret_cast<char*>(zeros.data()));
        const void* start = nullptr;
        QList<double> times;
        for (int run = 0; run < 9; ++run) {
            std::vector<std::optional<X86Routine>> made;
            QElapsedTimer timer;
            timer.start();
            for (int routine = compileWorkInFrame / workOf(program); routine > 0; --routine)
                made.push_back(X86Routine::compile(program, 0, &start, &now));
            times.append(double(timer.nsecsElapsed()) / 1e6);
            QVERIFY(made.back());
        }
        const double first = times.first();
        std::ranges::sort(times);
        qInfo("%d statements: %.2f ms, and %.2f ms the first time", int(program.statements.size()), times[4],
              first);
        QVERIFY(times[4] < 5);
    }
};

QTEST_MAIN(CompilingBenchmark)
#include "compiling_benchmark.moc"
