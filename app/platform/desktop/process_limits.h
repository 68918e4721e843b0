#pragma once

#include "app/platform/marker.h"

namespace windfall {

constexpr int outOfMemoryStatus = 70;
constexpr int outOfTimeStatus = 71;

// From here on this process gets no memory past the limit, and ends with outOfTimeStatus when its time is
// up. If it dies for lack of memory, it ends with outOfMemoryStatus.
void limitProcess(MarkingLimits limits);

} // namespace windfall
