#include "app/platform/application.h"

#include <QGuiApplication>
#include <QPointer>
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace windfall {
namespace {

// A signal's handler may do next to nothing, so it wakes the event loop through this pipe.
std::array<int, 2> shutdownPipe = {-1, -1};

void passSignalOn(int number)
{
    constexpr unsigned secondsOfGrace = 20;
    const int interruptedErrno = errno;
    alarm(secondsOfGrace); // It ends a program that is too stuck to hear the pipe.
    [[maybe_unused]] const ssize_t written = write(shutdownPipe[1], &number, sizeof number);
    errno = interruptedErrno;
}

// No destructor runs, so unsaved work counts as lost and is offered at the next launch.
void endBySignalInPipe()
{
    int number = SIGTERM;
    [[maybe_unused]] const ssize_t size = read(shutdownPipe[0], &number, sizeof number);
    static_cast<void>(std::signal(number, SIG_DFL));
    static_cast<void>(std::raise(number));
}

// When the X server goes, as it may first at a logout, Qt calls exit(). That destroys what is local to the
// thread before anything static, so here the program is still whole.
struct ExitWatch {
    ~ExitWatch()
    {
        if (context)
            keepWork();
    }

    QPointer<QObject> context;
    std::function<void()> keepWork;
};

} // namespace

bool lacksDisplay()
{
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
}

void fitScaleToScreen(QSize) {}

void beforeShutdown(QObject* context, const std::function<void()>& keepWork)
{
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, context, keepWork);
    thread_local const ExitWatch watch{context, keepWork};
    if (pipe2(shutdownPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    auto* notifier = new QSocketNotifier(shutdownPipe[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [keepWork] {
        keepWork();
        endBySignalInPipe();
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        // `nohup` has a signal ignored, and that stays so.
        if (std::signal(number, passSignalOn) == SIG_IGN)
            static_cast<void>(std::signal(number, SIG_IGN));
    }
}

} // namespace windfall
