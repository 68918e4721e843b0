#pragma once

#include "app/features/lab/plot/traces.h"

// What the lab says beside and under its plot.

namespace windfall {

// For a row of the legend: its fit if there is a selection, and else its value or how far it is from the
// data.
QString readingText(const Lab& lab, PlotPage page, const TraceId& trace);

// Empty unless real data meets the present run.
QString gapFinding(const Lab& lab);
// What the page shows: the selection's fit, or else an experiment's result, the gap to real data or what the
// energies rest on. Empty if there is nothing to say.
QString findingOn(const Lab& lab, PlotPage page);
// What could be done next.
QString hintFor(const Lab& lab);

} // namespace windfall
