#pragma once

#include "interpreter/timeline.h"

namespace windfall {

// The standard blocks, and check blocks that measure the author's own run, which `timeline` gives.
std::shared_ptr<const Primitives> liveCheckPrimitives(std::function<const Timeline&()> timeline);

} // namespace windfall
