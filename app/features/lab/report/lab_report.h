#pragma once

#include "app/features/lab/lab.h"

namespace windfall {

// The learner's, or else the project's name.
QString reportTitle(const Lab& lab);
// One HTML page that needs no other file: the learner's words, each of the lab's plots with its fits, the
// stage, and the scripts as blocks. The plot against time shows `frames`.
QString labReport(const Lab& lab, Stretch frames);

} // namespace windfall
