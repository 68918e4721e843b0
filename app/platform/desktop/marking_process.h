#pragma once

#include "app/platform/marking_job.h"
#include "projects/classroom/marking/reports.h"

// The helper for marking is this program again, in a child process. The job comes on standard input, and the
// answer leaves on standard output.

namespace windfall {

// The first of the process's two arguments. The second is the name of the locale whose language it speaks.
inline constexpr QLatin1String markingProcessArgument("--mark-one-submission");

// What main() does when it gets those arguments, once it has a QGuiApplication. It ends the process,
// and returns an exit status only if it cannot begin.
int serveMarkingJob();

// A Marker for the command line, which can wait. The rows are in the order of the submissions.
QList<MarkedFile> markClass(const MarkingScheme& scheme, const QList<Submission>& submissions,
                            MarkingLimits limits = {});

} // namespace windfall
