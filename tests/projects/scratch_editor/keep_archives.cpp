// A library for LD_PRELOAD. It copies every zip archive that a program makes into the folder named by
// WINDFALL_KEPT_ARCHIVES, with the calls that led to it, so that neither Windfall nor its tests need a hook.

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <unistd.h>

namespace {

// Where an address is in the program's own file. Zero for one in a library.
std::uintptr_t offsetInProgram(void* address)
{
    Dl_info symbol{};
    link_map* object = nullptr;
    const bool isFound = dladdr1(address, &symbol, reinterpret_cast<void**>(&object), RTLD_DL_LINKMAP) != 0;
    return isFound && *object->l_name == '\0' ? reinterpret_cast<std::uintptr_t>(address) - object->l_addr
                                              : 0;
}

// NAME.calls has the program, and then the offset of each call. It is left empty if NAME.zip is not whole.
void keep(const std::string& folder, std::string_view archive)
{
    static std::atomic<int> count = 0;
    const std::string name = folder + '/' + std::to_string(getpid()) + '-' + std::to_string(++count);
    if (!(std::ofstream(name + ".zip", std::ios::binary) << archive << std::flush))
        return;
    std::ofstream calls(name + ".calls");
    calls << std::filesystem::read_symlink("/proc/self/exe").string() << std::hex;
    std::array<void*, 8> frames{};
    backtrace(frames.data(), int(frames.size()));
    for (void* frame : frames)
        calls << '\n' << offsetInProgram(frame);
}

} // namespace

// Archive::pack() takes its finished bytes out of libzip by one call of this.
// NOLINTNEXTLINE(readability-identifier-naming): libzip's name.
extern "C" std::int64_t zip_source_read(void* source, char* bytes, std::uint64_t size)
{
    static const auto real =
        reinterpret_cast<decltype(&zip_source_read)>(dlsym(RTLD_NEXT, "zip_source_read"));
    static const char* const folder = std::getenv("WINDFALL_KEPT_ARCHIVES");
    const std::int64_t length = real(source, bytes, size);
    const std::string_view read(bytes, length > 0 ? size_t(length) : 0);
    if (folder && read.starts_with("PK") && offsetInProgram(__builtin_return_address(0)) != 0)
        keep(folder, read);
    return length;
}
