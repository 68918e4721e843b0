#include "app/platform/desktop/process_limits.h"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <new>
#include <sys/resource.h>

namespace windfall {

void limitProcess(MarkingLimits limits)
{
#ifndef WINDFALL_SANITIZED // The sanitizer's own tables are far past any limit.
    const rlim_t bytes = rlim_t(limits.megabytes) << 20;
    const rlimit memory{bytes, bytes};
    setrlimit(RLIMIT_DATA, &memory);
    std::set_new_handler([] { std::_Exit(outOfMemoryStatus); });
    // Qt's containers use malloc(). When that fails they abort, or write to the null pointer.
    for (const int death : {SIGABRT, SIGSEGV}) {
        static_cast<void>(
            std::signal(death, [](int) { std::_Exit(errno == ENOMEM ? outOfMemoryStatus : EXIT_FAILURE); }));
    }
#endif
    const rlimit time{rlim_t(limits.seconds), rlim_t(limits.seconds) + 1};
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CPU, &time);
    setrlimit(RLIMIT_CORE, &noCoreFile);
    static_cast<void>(std::signal(SIGXCPU, [](int) { std::_Exit(outOfTimeStatus); }));
}

} // namespace windfall
