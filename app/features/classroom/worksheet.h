#pragma once

#include "projects/bundled/examples/examples.h"
#include "projects/classroom/exercise.h"

// Pages to print, in the interface's language. Each is one HTML file.

namespace windfall {

// The teacher's has the aims, timing, usual mistakes and answers.
enum class WorksheetCopy { Learners, Teachers };

QString worksheetOf(const Exercise& exercise, WorksheetCopy copy);
QString worksheetOf(const Example& example, WorksheetCopy copy);

} // namespace windfall
