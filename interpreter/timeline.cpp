#include "interpreter/timeline.h"

#include <algorithm>

namespace windfall {
namespace {

constexpr qint64 framesBetweenKeyframes = 20;

class RecordingPacer final : public Pacer {
public:
    RecordingPacer(Pacer& pacer, Timeline::Pacing& pacing) : m_pacer(pacer), m_pacing(pacing) {}

    bool allowsPass(int passesInFrame) override
    {
        const bool allowed = m_pacer.allowsPass(passesInFrame);
        m_pacing.passes += int(allowed);
        return allowed;
    }
    bool allowsMoreSteps(qint64 stepsInTurn) override
    {
        const bool allowed = m_pacer.allowsMoreSteps(stepsInTurn);
        if (!allowed)
            m_pacing.refusedQuestions.append(m_pacing.stepQuestions);
        ++m_pacing.stepQuestions;
        return allowed;
    }
    bool wantsBreak() override { return m_pacer.wantsBreak(); }
    int msIntoFrame() override
    {
        const int ms = m_pacer.msIntoFrame();
        if (ms != (m_pacing.clockChanges.isEmpty() ? 0 : m_pacing.clockChanges.last().second))
            m_pacing.clockChanges.append({m_pacing.clockReadings, ms});
        ++m_pacing.clockReadings;
        return ms;
    }

private:
    Pacer& m_pacer;
    Timeline::Pacing& m_pacing;
};

class ReplayingPacer final : public Pacer {
public:
    explicit ReplayingPacer(const Timeline::Pacing& pacing) : m_pacing(pacing) {}

    bool allowsPass(int passesInFrame) override { return passesInFrame < m_pacing.passes; }
    bool allowsMoreSteps(qint64) override { return !m_pacing.refusedQuestions.contains(m_questions++); }
    int msIntoFrame() override
    {
        if (m_changesSeen < m_pacing.clockChanges.size()
            && m_pacing.clockChanges[m_changesSeen].first == m_readings)
            m_ms = m_pacing.clockChanges[m_changesSeen++].second;
        ++m_readings;
        return m_ms;
    }

private:
    const Timeline::Pacing& m_pacing;
    qint64 m_questions = 0;
    qint64 m_readings = 0;
    qsizetype m_changesSeen = 0;
    int m_ms = 0;
};

bool onlyMovesMouse(const InputEvent& event)
{
    const auto* mouse = std::get_if<MouseChange>(&event);
    return mouse && !mouse->isDown;
}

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
    : m_runtime(project, options), m_limits(limits)
{
    restart();
}

void Timeline::restart()
{
    m_moments.clear();
    m_next = {};
    m_bytes = 0;
    m_isShortened = false;
    m_originFrame = m_runtime.frame();
    finishMoment();
}

void Timeline::apply(const InputEvent& event)
{
    m_runtime.apply(event);
    if (std::holds_alternative<GreenFlag>(event))
        restart();
    else if (m_runtime.isInFrame() || std::holds_alternative<ListChange>(event))
        m_needsKeyframe = true;
    else if (onlyMovesMouse(event) && !m_next.eventsBefore.isEmpty()
             && onlyMovesMouse(m_next.eventsBefore.last()))
        m_next.eventsBefore.last() = event;
    else
        m_next.eventsBefore.append(event);
}

bool Timeline::applyEdit(const Project& before, const Project& after)
{
    m_runtime.applyEdit(before, after);
    const bool startsAnew = !haveSameSprites(before, after);
    if (startsAnew)
        restart();
    m_needsKeyframe = true;
    return startsAnew;
}

void Timeline::setTurbo(bool on)
{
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
    m_runtime.beginFrame(timeMs);
    dropFuture();
}

// Drops the moments from the one that is being played.
void Timeline::dropFuture()
{
    while (!m_moments.empty() && m_moments.back().frame >= m_runtime.frame()) {
        m_bytes -= m_moments.back().bytes;
        m_moments.pop_back();
    }
}

bool Timeline::continueFrame(Pacer& pacer)
{
    if (!m_runtime.isInFrame())
        return true;
    RecordingPacer recorder(pacer, m_next.pacing);
    if (!m_runtime.continueFrame(recorder)) {
        m_needsKeyframe = true;
        return false;
    }
    dropFuture(); // A history that began in mid-frame holds this frame already.
    finishMoment();
    return true;
}

const Runtime* Timeline::latestKeyframe() const
{
    const auto found = std::find_if(m_moments.rbegin(), m_moments.rend(),
                                    [](const Moment& moment) { return moment.keyframe != nullptr; });
    return found == m_moments.rend() ? nullptr : found->keyframe.get();
}

void Timeline::finishMoment()
{
    Moment moment = std::exchange(m_next, {});
    moment.frame = m_runtime.frame();
    moment.timeMs = m_runtime.timeMs();
    moment.isTurbo = m_runtime.isTurbo();
    moment.bytes = qint64(sizeof(Moment) + moment.eventsBefore.size() * sizeof(InputEvent));
    const Runtime* latest = latestKeyframe();
    if (std::exchange(m_needsKeyframe, false) || !latest
        || moment.frame - latest->frame() >= framesBetweenKeyframes) {
        moment.keyframe = std::make_unique<const Runtime>(m_runtime);
        moment.bytes += m_runtime.bytesBeyond(latest);
    }
    m_bytes += moment.bytes;
    m_moments.push_back(std::move(moment));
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
        if (!isTooLong && m_bytes <= m_limits.bytes)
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

void Timeline::playMoment(Runtime& runtime, const Moment& moment)
{
    if (moment.keyframe) {
        runtime = *moment.keyframe;
        runtime.setStepping(false);
        return;
    }
    runtime.setTurbo(moment.isTurbo);
    for (const InputEvent& event : moment.eventsBefore)
        runtime.apply(event);
    runtime.beginFrame(moment.timeMs);
    ReplayingPacer pacer(moment.pacing);
    runtime.continueFrame(pacer);
}

Runtime Timeline::keyframeFor(qint64 frame) const
{
    auto index = size_t(std::clamp(frame, firstFrame(), lastFrame()) - firstFrame());
    while (!m_moments[index].keyframe)
        --index;
    Runtime past = *m_moments[index].keyframe;
    past.setStepping(false);
    return past;
}

bool Timeline::replayNext(Runtime& past) const
{
    if (past.frame() < firstFrame() || past.frame() >= lastFrame())
        return false;
    playMoment(past, m_moments[size_t(past.frame() + 1 - firstFrame())]);
    return true;
}

void Timeline::seek(qint64 frame)
{
    Runtime past = keyframeFor(frame);
    while (past.frame() < frame && replayNext(past)) {
    }

    const Project present = m_runtime.world().project();
    past.applyEdit(present, present);
    past.setTurbo(m_runtime.isTurbo());
    past.setStepping(m_isStepping);
    m_runtime = past;
    m_next = {};
    m_needsKeyframe = true;
}

void Timeline::replay(const std::function<void(const Runtime&)>& visit) const
{
    Runtime past = *m_moments.front().keyframe;
    for (const Moment& moment : m_moments) {
        playMoment(past, moment);
        visit(past);
    }
}

} // namespace windfall
