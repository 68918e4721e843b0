#pragma once

#include "app/platform/marker.h"

// One submission is marked by a helper: another copy of this program, in a process or a web worker, so that
// nothing the submission does can harm the window. The job goes to it as bytes, and its answer comes as
// bytes.

namespace windfall {

QByteArray packedScheme(const MarkingScheme& scheme);
QByteArray markingJob(const QByteArray& packedScheme, const UserFile& file, MarkingLimits limits);

struct MarkingHelper {
    std::function<void(MarkingLimits)> limit;           // Called before the submission is looked at.
    std::function<void(const QByteArray&)> addToAnswer; // It must arrive even if the helper then dies.
};
// The helper's side. It needs a QGuiApplication.
void doMarkingJob(const QByteArray& job, const MarkingHelper& helper);

// `ifCutShort` is why the helper ended, should the answer show that it did not finish.
Verdict verdictInAnswer(const QByteArray& answer, qsizetype checkCount, Problem ifCutShort);

// The rest is each system's own.

int mostMarkingHelpers();

using HelperEnded = std::function<void(const QByteArray& answer, Problem ifCutShort)>;
// Deleting what it gives ends the helper, with no call back.
QObject* startMarkingHelper(const QByteArray& job, MarkingLimits limits, const HelperEnded& onEnded);

} // namespace windfall
