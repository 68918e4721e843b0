// Times the lab in the real window, on whatever display there is, after a full history of three minutes.
//
//     lab_benchmark [EXAMPLE...]

#include "app/features/lab/plot_view.h"
#include "app/features/window/main_window.h"
#include "tests/app/lab/fixtures.h"
#include "tests/support/temporary_store.h"

#include <QApplication>
#include <QTimer>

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

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList named = QCoreApplication::arguments().sliced(1);
    for (const QString& example : named.isEmpty() ? QStringList{"wall-bounce", "solar-system"} : named)
        timeLabOn(example);
}
