#pragma once

#include "sprites/svg/geometry/path.h"
#include "sprites/svg/number_scanner.h"

namespace windfall::svg {

constexpr qsizetype mostCurves = 2'000'000;

// Reads the `d` of a path. As in a browser, faulty data gives what came before the fault.
// It stops soon after `mostCurves`, so that a huge file cannot fill the memory.
Path parsePathData(QStringView data, Precision precision = Precision::Exact);
// With absolute commands, and numbers rounded to four places.
QString pathDataText(const Path& outline);

} // namespace windfall::svg
