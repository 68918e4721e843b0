// The Timeline's recording of a run.

#include "interpreter/timeline.h"

#include "interpreter/editing.h"

#include <algorithm>

namespace windfall {
namespace {

constexpr qint64 framesBetweenKeyframes = 20;

bool haveSameSprites(const Project& a, const Project& b)
{
    return a.sprites.size() == b.sprites.size()
           && std::ranges::all_of(a.sprites, [&](const Sprite& sprite) { return b.sprite(sprite.id); });
}

} // namespace

Timeline::Timeline(const Project& project, const RunOptions& options) : Timeline(project, options, Limits())
{
}

Timeline::Timeline(const Project& project, const RunOptions& options, Limits limits)
    : m_runtime(project, options), m_limits(limits), m_oldProjects(project)
{
    restart();
}

void Timeline::restart()
{
    leaveRecordedFrame();
    m_moments.clear();
    m_next = {};
    m_editedValues.clear();
    m_bytes = 0;
    m_isShortened = false;
    m_originFrame = m_runtime.frame();
    finishMoment();
}

void Timeline::apply(const InputEvent& event)
{
    if (std::holds_alternative<ListChange>(event))
        return applyAsEdit(event);
    leaveRecordedFrame();
    m_runtime.apply(event);
    if (std::holds_alternative<GreenFlag>(event))
        restart();
    else if (m_runtime.isInFrame())
        m_needsKeyframe = true;
    else if (onlyMovesMouse(event) && !m_next.eventsBefore.isEmpty()
             && onlyMovesMouse(m_next.eventsBefore.last()))
        m_next.eventsBefore.last() = event;
    else
        m_next.eventsBefore.append(event);
}

void Timeline::applyAsEdit(const InputEvent& event)
{
    const Project before = m_runtime.world().snapshot();
    m_runtime.apply(event);
    recordEdit(before, m_runtime.world().snapshot());
}

bool Timeline::applyEdit(const Project& before, const Project& after)
{
    m_runtime.applyEdit(before, after);
    m_oldProjects.setPresent(after);
    const bool startsAnew = !haveSameSprites(before, after);
    if (startsAnew)
        restart();
    else
        recordEdit(before, after);
    return startsAnew;
}

void Timeline::recordEdit(const Project& before, const Project& after)
{
    const bool setsValues = m_editedValues.note(before, after, m_runtime.frame());
    if (setsValues || !runAlike(before, after))
        leaveRecordedFrame();
    if (setsValues)
        dropFramesAfter(m_runtime.frame());
    m_needsKeyframe = true;
}

void Timeline::setTurbo(bool on)
{
    m_isTurbo = on;
    if (!isInRecordedFrame())
        m_runtime.setTurbo(on);
    m_needsKeyframe |= m_runtime.isInFrame();
}

void Timeline::setStepping(bool on)
{
    m_isStepping = on;
    m_runtime.setStepping(on);
}

void Timeline::beginFrame(double timeMs)
{
    dropFramesAfter(m_runtime.frame());
    m_end.reset();
    if (m_isStepping) // Such a frame is often left half done.
        putEndAside();
    m_runtime.beginFrame(timeMs);
}

void Timeline::dropFramesAfter(qint64 frame)
{
    while (!m_moments.empty() && lastFrame() > frame) {
        m_bytes -= m_moments.back().bytes;
        m_moments.pop_back();
        m_end.reset();
    }
}

bool Timeline::continueFrame(Pacer& pacer)
{
    if (!m_runtime.isInFrame())
        return true;
    RecordingPacer recorder(m_recordedPace ? *m_recordedPace : pacer, m_next.pacing);
    if (!m_runtime.continueFrame(recorder)) {
        m_needsKeyframe = true;
        return false;
    }
    if (isInRecordedFrame()) {
        finishRecordedFrame();
    } else {
        dropFramesAfter(m_runtime.frame() - 1); // A history that began in mid-frame holds this frame already.
        finishMoment();
    }
    return true;
}

void Timeline::finishMoment()
{
    Moment moment = std::exchange(m_next, {});
    moment.frame = m_runtime.frame();
    moment.timeMs = m_runtime.timeMs();
    moment.isTurbo = m_runtime.isTurbo();
    moment.bytes = qint64(sizeof(Moment) + moment.eventsBefore.size() * sizeof(InputEvent));
    const Runtime* latest = m_moments.empty() ? nullptr : &latestKeyframeUpTo(lastFrame());
    if (std::exchange(m_needsKeyframe, false) || !latest
        || moment.frame - latest->frame() >= framesBetweenKeyframes) {
        moment.keyframe = std::make_unique<const Runtime>(m_runtime);
        moment.project = m_oldProjects.keep(m_runtime.world().project());
        moment.bytes += m_runtime.bytesBeyond(latest);
    }
    m_bytes += moment.bytes;
    m_moments.push_back(std::move(moment));
    m_end.reset();
    m_editedValues.forgetWhatScriptsChanged(m_runtime.world(), m_runtime.frame());
    trim();
}

// Drops the oldest keyframe with its frames for as long as a limit is passed and another keyframe is left.
void Timeline::trim()
{
    for (;;) {
        const auto second = std::find_if(m_moments.begin() + 1, m_moments.end(),
                                         [](const Moment& moment) { return moment.keyframe != nullptr; });
        if (second == m_moments.end())
            return;
        const bool isTooLong = lastFrame() - second->frame >= m_limits.frames;
        if (!isTooLong && bytesUsed() <= m_limits.bytes)
            return;
        m_isShortened = !isTooLong;
        // What the two keyframes shared is now the second's to answer for.
        const qint64 inherited = second->keyframe->bytesBeyond(nullptr)
                                 - second->keyframe->bytesBeyond(m_moments.front().keyframe.get());
        second->bytes += inherited;
        m_bytes += inherited;
        for (auto count = second - m_moments.begin(); count > 0; --count) {
            m_bytes -= m_moments.front().bytes;
            m_moments.pop_front();
        }
    }
}

} // namespace windfall
