#pragma once

#include "app/platform/marker.h"
#include "projects/classroom/marking/reports.h"

// The child process in which one submission is marked. It is this program again. The job comes on standard
// input, and verdicts leave on standard output, each in a QDataStream. The last whole one counts.

namespace windfall {

// The first of the process's two arguments. The second is the name of the locale whose language it speaks.
inline constexpr QLatin1String markingProcessArgument("--mark-one-submission");

// `checks` is the .sb3 of projectAround() the checker.
QByteArray markingJob(const QByteArray& checks, const UserFile& file, MarkingLimits limits);

// What main() does when it gets those arguments, once it has a QGuiApplication. Returns the exit status.
int serveMarkingJob();

// A Marker for the command line, which can wait. The rows are in the order of the submissions.
QList<MarkedFile> markClass(const Sprite& checker, const QList<Submission>& submissions,
                            MarkingLimits limits = {});

} // namespace windfall
