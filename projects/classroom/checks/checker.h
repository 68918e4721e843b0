#pragma once

#include "interpreter/timeline.h"
#include "projects/classroom/checks/scheme.h"
#include "projects/classroom/checks/verdict.h"

// Running checks in this process. Work is bounded, but memory is not: see app/platform/marker.h.

namespace windfall {

enum class StagePicture { Without, With };

// The same project always gets the same verdict.
Verdict checkProject(const MarkingScheme& scheme, const Project& project,
                     StagePicture picture = StagePicture::Without);

// The learner's run as one of the checks left it.
std::unique_ptr<Timeline> replayCheck(const MarkingScheme& scheme, qsizetype check, const Project& project,
                                      const Cast& cast);

} // namespace windfall
