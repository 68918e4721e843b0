#pragma once

#include "projects/headless/headless_run.h"

namespace windfall {

// One line of JSON, with its line break: the frame, what was said, and every target from back to front.
// Empty if it would be past the limits.
QByteArray stateLine(const Runtime& runtime, const QList<Speech>& said = {});

} // namespace windfall
