#pragma once

#include "projects/classroom/checks/scheme.h"
#include "projects/classroom/checks/verdict.h"

// Which of a learner's sprites plays each part. A name decides. Without one, looks choose the candidates, and
// the checks choose among them.

namespace windfall {

// Capitals and spaces around the name are forgiven. Null if there is none.
const Sprite* spriteCalled(const Project& project, const QString& name);

// The verdict of the likeliest cast, with a warning for the teacher if another might be meant.
Verdict verdictOfBestCast(const MarkingScheme& scheme, const Project& project,
                          const std::function<Verdict(const Cast&)>& examine);

} // namespace windfall
