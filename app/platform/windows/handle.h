#pragma once

#include <memory>
#include <windows.h>

namespace windfall {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

// Some calls give null for a failure, and others INVALID_HANDLE_VALUE. This is null for both.
inline Handle ownHandle(HANDLE handle)
{
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

} // namespace windfall
