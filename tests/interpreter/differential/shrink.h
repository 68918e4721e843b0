#pragma once

#include "tests/interpreter/differential/scratch_process.h"

#include <functional>

namespace windfall {

// Takes away events, scripts and blocks for as long as the trial still fails.
Trial shrink(Trial trial, const std::function<bool(const Trial&)>& fails);

} // namespace windfall
