#pragma once

#include "interpreter/timeline.h"
#include "projects/coach/advice.h"

// "What went wrong?": reads a project's scripts, runs copies of it, and says what is likely to be at fault.

namespace windfall {

constexpr qint64 usualCoachFrames = 300;

// The likeliest cause first. Nothing for a sound project. Its work is counted, so it ends, and says the same
// on every computer.
QList<Advice> adviseOn(const Project& project, const InputScript& input = {},
                       qint64 frames = usualCoachFrames);

// "A velocity that moves nothing", in the interface's language.
QString adviceKindTitle(const QString& kind);
QStringList adviceKinds();

// The keys, mouse and answers of a run's first frames. Nothing if it no longer reaches back to them.
InputScript inputPlayedIn(const Timeline& timeline, qint64 mostFrames);

// The run that the advice speaks of, to a little past its frame.
std::unique_ptr<Timeline> replayAdvice(const Project& project, const Advice& advice);

} // namespace windfall
