#include "app/document/player.h"

#include <QRandomGenerator>

namespace windfall {
namespace {

constexpr double frameMs = 1000.0 / 30;

// Scratch's limits on wall time, and ours for how long the window may wait for its turn.
class TimingPacer final : public Pacer {
public:
    TimingPacer(const Clock& clock, double& frameWorkMs, double& turnWorkMs)
        : m_clock(clock), m_frameWorkMs(frameWorkMs), m_turnWorkMs(turnWorkMs)
    {
    }
    ~TimingPacer() override { countTime(); }

    bool allowsPass(int passesInFrame) override
    {
        countTime();
        return passesInFrame == 0 || m_frameWorkMs < 0.75 * frameMs;
    }
    bool allowsMoreSteps(qint64 stepsInTurn) override
    {
        constexpr double longestTurnMs = 500;
        countTime();
        if (stepsInTurn <= stepsBetweenQuestions)
            m_turnWorkMs = 0;
        m_hasJustCounted = m_turnWorkMs < longestTurnMs;
        return m_hasJustCounted;
    }
    // Right after a question about steps the time is known. Reading it takes as long as dozens of steps.
    bool wantsBreak() override
    {
        if (!std::exchange(m_hasJustCounted, false))
            countTime();
        return m_countedMs - m_startMs > frameMs;
    }
    int msIntoFrame() override
    {
        countTime();
        return int(m_frameWorkMs);
    }

private:
    void countTime()
    {
        const double nowMs = m_clock.nowMs();
        const double spentMs = nowMs - std::exchange(m_countedMs, nowMs);
        m_frameWorkMs += spentMs;
        m_turnWorkMs += spentMs;
    }

    const Clock& m_clock;
    double m_startMs = m_clock.nowMs();
    double m_countedMs = m_startMs;
    bool m_hasJustCounted = false;
    double& m_frameWorkMs;
    double& m_turnWorkMs;
};

// Whether a key or the mouse's button goes down or up. None for any other event.
std::optional<bool> pressOf(const InputEvent& event)
{
    if (const auto* key = std::get_if<KeyChange>(&event))
        return key->isDown;
    const auto* mouse = std::get_if<MouseChange>(&event);
    return mouse ? mouse->isDown : std::nullopt;
}

} // namespace

Player::Player(const Project& project, std::unique_ptr<Clock> clock) : m_clock(std::move(clock))
{
    connect(this, &Player::changed, this, [this] {
        if (!m_isHurried)
            Q_EMIT readingsChanged();
    });
    load(project, nullptr);
    m_hasNewHistory = false;
    schedule();
}

void Player::load(const Project& project, std::shared_ptr<const Primitives> primitives)
{
    RunOptions options{.primitives = std::move(primitives)};
    if (!m_hasManualClock) {
        options.seed = QRandomGenerator::global()->generate();
        options.dateAtTimeZero = QDateTime::currentDateTime();
    }
    m_timeline = std::make_unique<Timeline>(project, options);
    setAudio(m_audio);
    takeElapsedMs(m_clock->nowMs());
    m_isPaused = false;
    m_hasNewHistory = true;
}

void Player::adopt(std::unique_ptr<Timeline> timeline)
{
    const Project present = world().project();
    m_timeline = std::move(timeline);
    m_timeline->applyEdit(present, present);
    setAudio(m_audio);
    m_isPaused = true;
    m_wasRewound = true;
    m_hasNewHistory = true;
    announce();
}

void Player::setAudio(AudioOutput* audio)
{
    if (m_audio && m_audio == audio)
        m_audio->stopAll();
    m_audio = audio;
    m_timeline->setOutputs({.audio = audio});
}

void Player::applyEdit(const Project& before, const Project& after)
{
    m_hasNewHistory |= m_timeline->applyEdit(before, after);
}

void Player::announce()
{
    schedule();
    if (std::exchange(m_hasNewHistory, false)) {
        Q_EMIT historyRestarted();
        Q_EMIT modeChanged();
    }
    Q_EMIT changed();
}

void Player::post(const InputEvent& event)
{
    if (pressOf(event) == true)
        restoreHeldInput();
    followHeldInput(event);
    // A hand on its way to the lab's buttons must not change the past.
    if (isViewingPast() && (onlyMovesMouse(event) || pressOf(event) == false))
        return;
    if (onlyMovesMouse(event))
        return m_timeline->apply(event);

    const bool isFlag = std::holds_alternative<GreenFlag>(event);
    if (isFlag || std::holds_alternative<StackClick>(event))
        setPaused(false);
    catchUpClock();
    // While scripts run, a slider is one of the project's controls.
    if (std::holds_alternative<VariableChange>(event) && (m_isPaused || !runtime().isRunning()))
        m_timeline->applyAsEdit(event);
    else
        m_timeline->apply(event);
    m_hasNewHistory |= isFlag;
    announce();
    if (m_isPaused && pressOf(event) == true)
        Q_EMIT pressedWhilePaused(event);
}

void Player::releaseKeys()
{
    for (const QString& key : std::exchange(m_heldKeys, {})) {
        if (!isViewingPast())
            m_timeline->apply(KeyChange{key, false});
    }
}

void Player::followHeldInput(const InputEvent& event)
{
    if (const auto* key = std::get_if<KeyChange>(&event); key && key->isDown)
        m_heldKeys.insert(key->key.toLower());
    else if (key)
        m_heldKeys.remove(key->key.toLower());
    if (const auto* mouse = std::get_if<MouseChange>(&event))
        m_isMouseDown = mouse->isDown.value_or(m_isMouseDown);
}

// A rewound run remembers what was held then, and steps go on with that. In play, the user's hands count.
void Player::restoreHeldInput()
{
    if (!std::exchange(m_wasRewound, false))
        return;
    for (const QString& key : runtime().keysDown()) {
        if (!m_heldKeys.contains(key.toLower()))
            m_timeline->apply(KeyChange{key, false});
    }
    if (runtime().isMouseDown() && !m_isMouseDown)
        m_timeline->apply(MouseChange{runtime().mousePos(), false, true});
    for (const Target* target : world().backToFront()) {
        if (target->isDragged)
            m_timeline->apply(SpriteDrag{target->id, {target->pose.x, target->pose.y}, false});
    }
}

// An idle project has had no frames, but its timer has to have run on.
void Player::catchUpClock()
{
    if (m_hasManualClock || m_isPaused || m_clock->hasAlarm() || runtime().isInFrame())
        return;
    m_timeline->apply(TimePassed{takeElapsedMs(m_clock->nowMs())});
}

void Player::setTurbo(bool on)
{
    m_timeline->setTurbo(on);
    Q_EMIT modeChanged();
}

void Player::setPaused(bool paused)
{
    if (paused == m_isPaused)
        return;
    m_isPaused = paused;
    if (paused && m_audio)
        m_audio->stopAll();
    if (!paused)
        m_timeline->setStepping(false);
    takeElapsedMs(m_clock->nowMs());
    schedule();
    Q_EMIT modeChanged();
    Q_EMIT changed();
}

void Player::setSpeed(double speed)
{
    m_speed = std::clamp(speed, 0.01, 1.0);
    Q_EMIT modeChanged();
}

void Player::stepFrame()
{
    setPaused(true);
    m_timeline->setStepping(false);
    if (!runtime().isInFrame())
        beginStep();
    if (m_hasManualClock)
        finishFrameByCount();
    else
        tick();
}

void Player::stepBlock()
{
    setPaused(true);
    m_clock->cancelAlarm(); // A long frame would go on by itself.
    m_timeline->setStepping(true);
    Pacer counting;
    // While every script is asleep, a frame has no block in it. Look a few seconds ahead at most.
    constexpr int mostFramesSkipped = 300;
    for (int skipped = 0; skipped < mostFramesSkipped; ++skipped) {
        if (!runtime().isInFrame() && !runtime().isRunning() && !m_timeline->isInPast())
            break;
        if (!runtime().isInFrame())
            beginStep();
        if (!continueFrame(counting))
            break;
    }
    Q_EMIT changed();
}

void Player::seek(qint64 frame)
{
    setPaused(true);
    m_clock->cancelAlarm();
    m_timeline->seek(frame);
    m_wasRewound = true;
    Q_EMIT changed();
}

void Player::useManualClock()
{
    m_hasManualClock = true;
    m_clock->cancelAlarm();
}

void Player::runFrames(int count)
{
    for (int frame = 0; frame < count && !m_isPaused; ++frame) {
        if (!runtime().isInFrame())
            beginFrame(frameMs);
        finishFrameByCount();
    }
}

void Player::finishFrameByCount()
{
    Pacer counting;
    continueFrame(counting);
    Q_EMIT changed();
}

// In the project's time, which has whole milliseconds. The rest is owed to the next frame, or a slowed timer
// would drift.
double Player::takeElapsedMs(double nowMs)
{
    m_owedMs += (nowMs - std::exchange(m_lastFrameMs, nowMs)) * m_speed;
    const double wholeMs = std::floor(m_owedMs);
    m_owedMs -= wholeMs;
    return wholeMs;
}

void Player::beginStep()
{
    if (!m_timeline->beginRecordedFrame())
        beginFrame(frameMs);
}

void Player::beginFrame(double elapsedMs)
{
    if (!m_isPaused)
        restoreHeldInput();
    m_frameWorkMs = 0;
    const qint64 frame = runtime().frame();
    // A frame of exactly nominal length takes the whole milliseconds that it has without a window.
    const double stepMs = elapsedMs == frameMs ? frameTimeMs(frame + 1) - frameTimeMs(frame) : elapsedMs;
    m_timeline->beginFrame(runtime().timeMs() + stepMs);
}

bool Player::continueFrame(Pacer& pacer)
{
    const bool isNew = !m_timeline->isInRecordedFrame();
    const bool finished = m_timeline->continueFrame(pacer);
    if (finished && isNew)
        Q_EMIT frameFinished();
    return finished;
}

// A window that is slow to paint costs pictures, not frames: those that fell due meanwhile are played in one
// go. Frames that are slow themselves are not made up for, as in Scratch, and neither is a stall.
void Player::tick()
{
    constexpr int mostFramesInOneGo = 5;
    const double periodMs = frameMs / m_speed;
    const double nowMs = m_clock->nowMs();
    const double lateMs = nowMs - m_nextFrameMs;
    const bool canCatchUp = m_hasBeat && m_frameWorkMs < frameMs / 3 && lateMs < mostFramesInOneGo * periodMs;
    if (!runtime().isInFrame() && lateMs >= periodMs && !canCatchUp)
        m_nextFrameMs = nowMs;
    do {
        if (!playFrameUpTo(nowMs))
            return wakeIn(0); // Half a frame is not shown. A pause waits for its end too.
    } while (canCatchUp && m_nextFrameMs <= nowMs && m_frameWorkMs < frameMs / 3 && !m_isPaused);
    schedule();
    constexpr double mostMsBetweenReadings = 200;
    m_isHurried = m_hasBeat && lateMs > frameMs / 4 && nowMs - m_readingsMs < mostMsBetweenReadings;
    if (!m_isHurried)
        m_readingsMs = nowMs;
    Q_EMIT changed();
    m_isHurried = false;
}

bool Player::playFrameUpTo(double nowMs)
{
    if (!runtime().isInFrame()) {
        const double dueMs = std::exchange(m_nextFrameMs, m_nextFrameMs + frameMs / m_speed);
        beginFrame(takeElapsedMs(m_nextFrameMs <= nowMs ? std::max(dueMs, m_lastFrameMs) : nowMs));
    }
    TimingPacer pacer(*m_clock, m_frameWorkMs, m_turnWorkMs);
    return continueFrame(pacer);
}

void Player::schedule()
{
    const bool isBetweenSlices = runtime().isInFrame() && m_clock->hasAlarm();
    if (m_hasManualClock || isBetweenSlices)
        return;
    const bool showsTime = std::ranges::any_of(world().project().monitors, [](const Monitor& monitor) {
        return monitor.visible
               && (monitor.opcode == u"sensing_timer" || monitor.opcode == u"sensing_current");
    });
    const bool hadBeat = std::exchange(m_hasBeat, !m_isPaused && (!runtime().isIdle() || showsTime));
    if (m_hasBeat && !hadBeat)
        m_nextFrameMs = std::max(m_nextFrameMs, m_clock->nowMs());
    if (!m_hasBeat)
        m_clock->cancelAlarm();
    else if (!m_clock->hasAlarm())
        wakeIn(qRound(std::max(0.0, m_nextFrameMs - m_clock->nowMs())));
}

void Player::wakeIn(int ms)
{
    m_clock->setAlarm(ms, [this] { tick(); });
}

} // namespace windfall
