#include "interpreter/native/executable_memory.h"

#include <asmjit/core.h>

#include <algorithm>

namespace windfall {

// Not AsmJit's JitRuntime, whose pages stay writable.
ExecutableMemory::ExecutableMemory(std::span<const std::byte> code)
{
    using namespace asmjit::VirtMem;
    void* pages = nullptr;
    if (alloc(&pages, code.size(), MemoryFlags::kAccessRW) != asmjit::kErrorOk)
        return;
    m_pages = {static_cast<std::byte*>(pages), {code.size()}};
    std::ranges::copy(code, m_pages.get());
    if (protect(pages, code.size(), MemoryFlags::kAccessRX) != asmjit::kErrorOk)
        m_pages.reset();
}

void ExecutableMemory::Release::operator()(std::byte* pages) const
{
    asmjit::VirtMem::release(pages, size);
}

} // namespace windfall
