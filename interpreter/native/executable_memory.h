#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace windfall {

// Pages of machine code. They are written once and then sealed, so none is ever writable and executable.
class ExecutableMemory {
public:
    ExecutableMemory() = default;
    // Null if the system refuses.
    explicit ExecutableMemory(std::span<const std::byte> code);

    const std::byte* start() const { return m_pages.get(); }

private:
    struct Release {
        size_t size;
        void operator()(std::byte* pages) const;
    };

    std::unique_ptr<std::byte, Release> m_pages{nullptr, {0}};
};

} // namespace windfall
