// The Timeline's ways back into what it has recorded.

#include "interpreter/editing.h"
#include "interpreter/timeline.h"

#include <algorithm>

namespace windfall {

void Timeline::beginMoment(Runtime& runtime, const Moment& moment)
{
    runtime.setTurbo(moment.isTurbo);
    for (const InputEvent& event : moment.eventsBefore)
        runtime.apply(event);
    runtime.beginFrame(moment.timeMs);
}

void Timeline::playMoment(Runtime& runtime, const Moment& moment)
{
    if (moment.keyframe) {
        runtime = *moment.keyframe;
        runtime.setStepping(false);
        return;
    }
    beginMoment(runtime, moment);
    ReplayingPacer pacer(moment.pacing);
    runtime.continueFrame(pacer);
}

const Runtime& Timeline::latestKeyframeUpTo(qint64 frame) const
{
    while (!momentAt(frame).keyframe)
        --frame;
    return *momentAt(frame).keyframe;
}

Runtime Timeline::keyframeFor(qint64 frame) const
{
    Runtime past = latestKeyframeUpTo(std::clamp(frame, firstFrame(), lastFrame()));
    past.setStepping(false);
    return past;
}

bool Timeline::replayNext(Runtime& past) const
{
    if (past.frame() < firstFrame() || past.frame() >= lastFrame())
        return false;
    playMoment(past, momentAt(past.frame() + 1));
    return true;
}

void Timeline::replay(const std::function<void(const Runtime&)>& visit) const
{
    Runtime past = *m_moments.front().keyframe;
    for (const Moment& moment : m_moments) {
        playMoment(past, moment);
        visit(past);
    }
}

void Timeline::seek(qint64 frame)
{
    putEndAside();
    restore(std::clamp(frame, firstFrame(), lastFrame()));
}

void Timeline::putEndAside()
{
    if (m_runtime.frame() != lastFrame() || isInRecordedFrame())
        return;
    m_end = End{m_runtime, m_next.eventsBefore};
    // Later edits must know that this copy has the earlier ones in it.
    m_editedValues.forgetWhatScriptsChanged(m_runtime.world(), m_runtime.frame());
}

void Timeline::restore(qint64 frame)
{
    const End* end = m_end && frame == lastFrame() ? &*m_end : nullptr;
    Runtime past = end ? end->runtime : keyframeFor(frame);
    while (past.frame() < frame && replayNext(past)) {
    }

    // A variable or list that is younger than the frame keeps what it holds.
    const Project values = m_runtime.world().snapshot();
    past.applyEdit(values, values);
    const Project recorded = past.world().snapshot();
    past.applyEdit(recorded, m_editedValues.carriedInto(recorded, frame));
    const Project& present = m_runtime.world().project();
    past.applyEdit(present, present);
    past.setTurbo(m_isTurbo);
    past.setStepping(m_isStepping);

    m_runtime = past;
    m_recordedPace.reset();
    m_next = {.eventsBefore = end ? end->events : QList<InputEvent>()};
    m_needsKeyframe = true;
}

bool Timeline::beginRecordedFrame()
{
    const qint64 frame = m_runtime.frame() + 1;
    if (frame > lastFrame() || !m_next.eventsBefore.isEmpty())
        return false;
    const Runtime& recorded = m_end && frame == lastFrame() ? m_end->runtime : latestKeyframeUpTo(frame);
    if (!runAlike(recorded.world().project(), m_runtime.world().project()))
        return false;
    const Moment& moment = momentAt(frame);
    beginMoment(m_runtime, moment);
    m_next.eventsBefore = moment.eventsBefore;
    m_recordedPace.emplace(moment.pacing);
    return true;
}

void Timeline::finishRecordedFrame()
{
    const qint64 frame = m_runtime.frame();
    // Otherwise no edit has had a part in the frame, and it has just come out as it did before.
    if (momentAt(frame).keyframe || frame == lastFrame() || !m_editedValues.isEmpty())
        return restore(frame);
    m_runtime.setTurbo(m_isTurbo);
    m_recordedPace.reset();
    m_next = {};
}

void Timeline::leaveRecordedFrame()
{
    if (!isInRecordedFrame())
        return;
    m_runtime.setTurbo(m_isTurbo);
    m_recordedPace.reset();
    dropFramesAfter(m_runtime.frame() - 1);
}

} // namespace windfall
