// Times the lab in the real window, on whatever display there is, after a full history of three minutes.
// Without arguments it also times an experiment and a long table.
//
//     lab_benchmark [EXAMPLE...]

#include "app/features/lab/plot/plot_view.h"
#include "app/features/window/main_window.h"
#include "tests/app/lab/fixtures.h"
#include "tests/support/temporary_store.h"

#include <QApplication>
#include <QTimer>

#include "app/features/lab/dialogs/data_dialog.h"
#include <QDialog>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTableView>
#include <QWheelEvent>
#include <cstdio>
#include <ctime>

using namespace windfall;

namespace {

// Processor time, which other programs on the machine disturb less than the wall clock.
double processorMsOf(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    QCoreApplication::processEvents();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

double processorMsPerLiveFrame(Player& player)
{
    constexpr int frames = 150;
    QEventLoop loop;
    QTimer beat;
    int played = 0;
    QObject::connect(&beat, &QTimer::timeout, &loop, [&] {
        player.runFrames(1);
        if (++played == frames)
            loop.quit();
    });
    beat.start(33);
    return processorMsOf([&] { loop.exec(); }) / frames;
}

void timeLabOn(const QString& example)
{
    TemporaryStore store;
    MainWindow window(store);
    Player& player = window.session().document().player();
    player.useManualClock();
    window.resize(1280, 720);
    window.launch({.pathOrExample = example});
    player.post(GreenFlag{});
    player.runFrames(int(Timeline::Limits().frames));
    QCoreApplication::processEvents();

    const double closedMs = processorMsPerLiveFrame(player);
    const double openingMs = processorMsOf([&] { window.lab().setOpen(true); });
    const double historyMs = processorMsOf([&] { fixtures::waitForHistory(window.lab()); });
    const double openMs = processorMsPerLiveFrame(player);
    window.findChild<PlotView*>()->zoom(-10);
    const double wholeMs = processorMsPerLiveFrame(player);
    std::printf("%s: a frame %.1f ms closed, %.1f ms open, %.1f ms with all in view; opening %.0f ms, "
                "history %.0f ms\n",
                qPrintable(example), closedMs, openMs, wholeMs, openingMs, historyMs);
}

double wallMsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    QCoreApplication::processEvents();
    return double(clock.nsecsElapsed()) / 1e6;
}

void timeExperiment(Lab& lab)
{
    const Project& project = lab.document().project();
    lab.changeWork([&](Notebook& notebook) {
        notebook.experiment = {*findWatch(project, "Stage.angle"), 1, 90, 1,
                               *findWatch(project, "Ball.distance")};
        notebook.page = PlotPage::Experiment;
    });
    const double ms = wallMsOf([&] {
        lab.runExperiment();
        while (lab.isExperimenting())
            QCoreApplication::processEvents();
    });
    std::printf("projectile: 90 runs of 10 s in %.0f ms\n", ms);
}

// A phone's accelerometer, at 500 readings a second.
QByteArray longTable(int rows)
{
    QByteArray table = "Time (s),x (m),y (m),z (m),Absolute (m)\n";
    QRandomGenerator dice(1);
    for (int row = 0; row < rows; ++row) {
        table += QByteArray::number(row / 500.0, 'E', 9);
        for (int column = 0; column < 4; ++column)
            table += ',' + QByteArray::number(std::sin(row / 300.0) + dice.bounded(0.2), 'E', 9);
        table += '\n';
    }
    return table;
}

double slowestOfSteps(const std::function<void(int)>& step)
{
    double slowest = 0;
    for (int count = 0; count < 100; ++count)
        slowest = std::max(slowest, wallMsOf([&] { step(count); }));
    return slowest;
}

void timeTable(MainWindow& window)
{
    constexpr int rows = 100'000;
    const QByteArray table = longTable(rows);
    const double openingMs =
        wallMsOf([&] { offerRealData(&window, window.lab(), *RealData::read("long", table)); });
    auto* view = window.findChild<QTableView*>();
    const double rowsMs =
        slowestOfSteps([&](int count) { view->verticalScrollBar()->setValue(count * rows / 100); });
    const double layingMs = wallMsOf([&] { static_cast<QDialog*>(view->window())->accept(); });
    auto* plot = window.findChild<PlotView*>();
    const double plotMs = slowestOfSteps([&](int) {
        QWheelEvent turn({}, {}, {}, {-120, 0}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(plot, &turn);
    });
    const double wholeMs = slowestOfSteps([&](int) { plot->zoom(-10); });
    std::printf("a table of %d rows: opening %.0f ms, laying it over the run %.0f ms; slowest of 100 steps "
                "through its "
                "rows %.1f ms, along the plot %.1f ms, with all in view %.1f ms\n",
                rows, openingMs, layingMs, rowsMs, plotMs, wholeMs);
}

void timeInvestigations()
{
    TemporaryStore store;
    MainWindow window(store);
    window.resize(1366, 768);
    window.launch({.pathOrExample = "projectile"});
    window.lab().setOpen(true);
    QCoreApplication::processEvents();
    timeExperiment(window.lab());
    timeTable(window);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList named = QCoreApplication::arguments().sliced(1);
    for (const QString& example : named.isEmpty() ? QStringList{"wall-bounce", "solar-system"} : named)
        timeLabOn(example);
    if (named.isEmpty())
        timeInvestigations();
}
