#pragma once

#include <csignal>
#include <sys/resource.h>

namespace windfall {

// While this lives, no file that the process writes can grow past a size.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_limit);
        const rlimit lower{bytes, m_limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lower);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_limit);
        std::signal(SIGXFSZ, m_handler);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    void (*m_handler)(int);
    rlimit m_limit{};
};

} // namespace windfall
