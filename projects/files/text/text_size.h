#pragma once

#include "blocks/result.h"

namespace windfall {

// Refuses script text that is past projects/files/limits.h, in a small share of the time that reading it
// takes.
Result<> checkTextSize(QStringView text);

} // namespace windfall
