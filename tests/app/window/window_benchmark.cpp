// Times the real window, on whatever display there is.
//
//     window_benchmark                 From launch to a drawn editor with an example, and its memory.
//     window_benchmark PROJECT...      A frame of each project after the green flag, drawing included.

#include "app/features/stage/stage_view.h"
#include "app/features/window/main_window.h"
#include "tests/support/peak_memory.h"
#include "tests/support/temporary_store.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>
#include <QTest>

#include <cstdio>
#include <numeric>

using namespace windfall;

namespace {

constexpr const char* probeOption = "--launch-once";

// A frame in which nothing moved is not drawn, so the times mean little without this count.
struct PaintCounter : QObject {
    bool eventFilter(QObject*, QEvent* event) override
    {
        paints += int(event->type() == QEvent::Paint);
        return false;
    }

    int paints = 0;
};

void showAndDraw(MainWindow& window, const QString& project)
{
    window.resize(1280, 720);
    window.launch({.pathOrExample = project});
    while (!window.windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

double quantileOf(QList<double> values, double share)
{
    std::ranges::sort(values);
    return values[qsizetype(share * double(values.size() - 1))];
}

// Each launch is a process of its own, so that loading the libraries counts.
int timeLaunches()
{
    constexpr int launches = 9;
    QList<double> times;
    QList<double> megabytes;
    for (int launch = 0; launch < launches; ++launch) {
        QElapsedTimer clock;
        clock.start();
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {probeOption});
        if (!child.waitForReadyRead()) {
            std::fputs("The editor did not start.\n", stderr);
            return 1;
        }
        times.append(double(clock.elapsed()));
        megabytes.append(child.readLine().trimmed().toDouble());
        child.waitForFinished();
    }
    std::printf("launch: median %.0f ms, best %.0f ms, peak memory %.0f MB\n", quantileOf(times, 0.5),
                quantileOf(times, 0), quantileOf(megabytes, 1));
    return 0;
}

bool timeFrames(const QString& project)
{
    constexpr int mostFrames = 300;
    TemporaryStore store;
    MainWindow window(store);
    if (const Result<> opened = window.files().read(project); !opened) {
        std::fprintf(stderr, "%s\n", qPrintable(opened.error().message));
        return false;
    }
    Player& player = window.session().document().player();
    player.useManualClock();
    showAndDraw(window, {});
    PaintCounter counter;
    window.findChild<StageView*>()->installEventFilter(&counter);
    player.post(GreenFlag{});
    QList<double> times;
    double paintingMs = 0;
    do {
        QElapsedTimer clock;
        clock.start();
        player.runFrames(1);
        const double ranMs = double(clock.nsecsElapsed()) / 1e6;
        QCoreApplication::processEvents();
        times.append(double(clock.nsecsElapsed()) / 1e6);
        paintingMs += times.last() - ranMs;
    } while (times.size() < mostFrames && player.runtime().isRunning());
    const auto frames = double(times.size());
    std::printf(
        "%s: %.0f frames (%d drawn), mean %.2f ms (%.2f painting), median %.2f ms, 95%% under %.2f ms\n",
        qPrintable(QFileInfo(project).fileName()), frames, counter.paints,
        std::reduce(times.begin(), times.end()) / frames, paintingMs / frames, quantileOf(times, 0.5),
        quantileOf(times, 0.95));
    return true;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);

    const QStringList arguments = QApplication::arguments().sliced(1);
    if (arguments.isEmpty())
        return timeLaunches();
    if (arguments.first() != probeOption)
        return std::ranges::all_of(arguments, timeFrames) ? 0 : 1;
    TemporaryStore store;
    MainWindow window(store);
    showAndDraw(window, "gravity-velocity");
    std::printf("%f\n", peakMegabytes());
    return std::fflush(stdout);
}
