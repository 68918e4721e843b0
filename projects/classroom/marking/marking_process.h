#pragma once

#include "projects/classroom/checks/verdict.h"

// The child process in which one submission is marked. It is this program again, with one argument. The job
// comes on standard input and the verdict leaves on standard output, each in a QDataStream.

namespace windfall {

inline constexpr QLatin1String markingProcessArgument("--mark-one-submission");
constexpr int outOfMemoryStatus = 70;
constexpr int outOfTimeStatus = 71;

struct MarkingLimits {
    // Of the processor's time, so that a busy computer gives the same marks.
    int seconds = 10;
    int megabytes = 1024;
};

// `checks` is the .sb3 of projectAround() the checker.
QByteArray markingJob(const QByteArray& checks, const QString& fileName, const QByteArray& file,
                      MarkingLimits limits);

// What main() does when it gets that argument, once it has a QGuiApplication. Returns the exit status.
int serveMarkingJob();

} // namespace windfall
