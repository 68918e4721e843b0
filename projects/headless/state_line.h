#pragma once

#include "projects/headless/headless_run.h"

namespace windfall {

// One line of JSON, with its line break: the frame, what was said, and every target from back to front.
// Fails if it would be past the limits.
Result<QByteArray> stateLine(const Runtime& runtime, const QList<Speech>& said = {});

// Its error, for a caller that sees before the end of a run that too much has been said.
Error stateTooBig();

} // namespace windfall
