#include "app/platform/desktop/process_limits.h"

#include <cerrno>
#include <csignal>
#include <new>
#include <thread>
#include <windows.h>

// It needs windows.h before it.
#include <psapi.h>

namespace windfall {
namespace {

using Ticks = std::chrono::duration<qint64, std::ratio<1, 10'000'000>>;

// exit() would run the libraries' destructors beside the thread that still works.
void endWith(int status)
{
    TerminateProcess(GetCurrentProcess(), UINT(status));
}

Ticks ticksIn(FILETIME time)
{
    return Ticks(qint64(time.dwHighDateTime) << 32 | time.dwLowDateTime);
}

// A job's time is looked at only every few seconds, and Wine holds a job to no limit at all.
void watchUse(std::chrono::seconds mostTime, size_t mostBytes)
{
    constexpr std::chrono::milliseconds interval{20};
    for (;; std::this_thread::sleep_for(interval)) {
        FILETIME unused{};
        FILETIME inKernel{};
        FILETIME inProgram{};
        GetProcessTimes(GetCurrentProcess(), &unused, &unused, &inKernel, &inProgram);
        if (ticksIn(inKernel) + ticksIn(inProgram) > mostTime)
            endWith(outOfTimeStatus);
        PROCESS_MEMORY_COUNTERS memory{};
        GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
        if (memory.PagefileUsage > mostBytes)
            endWith(outOfMemoryStatus);
    }
}

} // namespace

void limitProcess(MarkingLimits limits)
{
    const std::chrono::seconds time(limits.seconds);
    const size_t bytes = size_t(limits.megabytes) << 20;
    std::thread(watchUse, time, bytes).detach();

    JOBOBJECT_EXTENDED_LIMIT_INFORMATION wanted{};
    // The last keeps a crash from opening a dialog on the teacher's screen.
    wanted.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_TIME | JOB_OBJECT_LIMIT_PROCESS_MEMORY
                                              | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    wanted.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart =
        Ticks(time + std::chrono::seconds(1)).count();
    wanted.ProcessMemoryLimit = bytes;
    HANDLE job = CreateJobObjectW(nullptr, nullptr); // It lasts as long as the process.
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &wanted, sizeof wanted);
    AssignProcessToJobObject(job, GetCurrentProcess());

    std::set_new_handler([] { endWith(outOfMemoryStatus); });
    // Qt's containers use malloc(). When that fails they abort, or write to the null pointer.
    for (const int death : {SIGABRT, SIGSEGV})
        std::signal(death, [](int) { endWith(errno == ENOMEM ? outOfMemoryStatus : EXIT_FAILURE); });
}

} // namespace windfall
