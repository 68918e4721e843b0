#include "app/document/player.h"

#include <QRandomGenerator>

namespace windfall {
namespace {

constexpr double frameMs = 1000.0 / 30;

// Scratch's limits on wall time, and ours for how long the window may wait for its turn.
class WallClockPacer final : public Pacer {
public:
    WallClockPacer(double& frameWorkMs, double& turnWorkMs)
        : m_frameWorkMs(frameWorkMs), m_turnWorkMs(turnWorkMs)
    {
        m_slice.start();
    }
    ~WallClockPacer() override { countTime(); }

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
        return m_turnWorkMs < longestTurnMs;
    }
    bool wantsBreak() override { return double(m_slice.elapsed()) > frameMs; }
    int msIntoFrame() override
    {
        countTime();
        return int(m_frameWorkMs);
    }

private:
    void countTime()
    {
        const double nowMs = double(m_slice.nsecsElapsed()) / 1e6;
        const double spentMs = nowMs - std::exchange(m_countedMs, nowMs);
        m_frameWorkMs += spentMs;
        m_turnWorkMs += spentMs;
    }

    QElapsedTimer m_slice;
    double m_countedMs = 0;
    double& m_frameWorkMs;
    double& m_turnWorkMs;
};

} // namespace

Player::Player(const Project& project, QObject* parent) : QObject(parent)
{
    m_wallClock.start();
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Player::tick);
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
    takeElapsedMs();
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
    const auto* mouse = std::get_if<MouseChange>(&event);
    const bool onlyMoves = mouse && !mouse->isDown;
    const bool isFlag = std::holds_alternative<GreenFlag>(event);
    if (isFlag || std::holds_alternative<StackClick>(event))
        setPaused(false);
    if (!onlyMoves)
        catchUpClock();
    restoreHeldInput();

    if (const auto* key = std::get_if<KeyChange>(&event); key && key->isDown)
        m_heldKeys.insert(key->key.toLower());
    else if (key)
        m_heldKeys.remove(key->key.toLower());
    if (mouse)
        m_isMouseDown = mouse->isDown.value_or(m_isMouseDown);
    m_timeline->apply(event);
    m_hasNewHistory |= isFlag;
    if (!onlyMoves)
        announce();
}

void Player::releaseKeys()
{
    for (const QString& key : std::exchange(m_heldKeys, {}))
        m_timeline->apply(KeyChange{key, false});
}

// A rewound run remembers what was held then. The user's hands have moved on.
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
    if (m_hasManualClock || m_isPaused || m_timer.isActive() || runtime().isInFrame())
        return;
    const double elapsedMs = takeElapsedMs();
    m_timeline->apply(TimePassed{std::round(elapsedMs * m_speed)});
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
    takeElapsedMs();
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
        beginFrame(frameMs);
    if (m_hasManualClock)
        finishFrameByCount();
    else
        tick();
}

void Player::stepBlock()
{
    setPaused(true);
    m_timer.stop(); // A long frame would go on by itself.
    m_timeline->setStepping(true);
    Pacer counting;
    // While every script is asleep, a frame has no block in it. Look a few seconds ahead at most.
    constexpr int mostFramesSkipped = 300;
    for (int skipped = 0; skipped < mostFramesSkipped; ++skipped) {
        if (!runtime().isInFrame() && !runtime().isRunning())
            break;
        if (!runtime().isInFrame())
            beginFrame(frameMs);
        if (!continueFrame(counting))
            break;
    }
    Q_EMIT changed();
}

void Player::seek(qint64 frame)
{
    setPaused(true);
    m_timer.stop();
    m_timeline->seek(frame);
    m_wasRewound = true;
    Q_EMIT changed();
}

void Player::useManualClock()
{
    m_hasManualClock = true;
    m_timer.stop();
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

double Player::takeElapsedMs()
{
    const auto nowMs = double(m_wallClock.elapsed());
    return nowMs - std::exchange(m_lastFrameWallMs, nowMs);
}

void Player::beginFrame(double elapsedMs)
{
    restoreHeldInput();
    m_frameWorkMs = 0;
    const qint64 frame = runtime().frame();
    // A frame of exactly nominal length takes the whole milliseconds that it has without a window.
    const double stepMs =
        elapsedMs == frameMs ? frameTimeMs(frame + 1) - frameTimeMs(frame) : std::round(elapsedMs);
    m_timeline->beginFrame(runtime().timeMs() + stepMs);
}

bool Player::continueFrame(Pacer& pacer)
{
    const bool finished = m_timeline->continueFrame(pacer);
    if (finished)
        Q_EMIT frameFinished();
    return finished;
}

void Player::tick()
{
    if (!runtime().isInFrame()) {
        beginFrame(takeElapsedMs() * m_speed);
        // A late frame is not made up for, but the beat is kept through small delays.
        m_nextFrameWallMs += frameMs / m_speed;
        if (m_nextFrameWallMs < m_lastFrameWallMs)
            m_nextFrameWallMs = m_lastFrameWallMs + frameMs / m_speed;
    }
    WallClockPacer pacer(m_frameWorkMs, m_turnWorkMs);
    if (continueFrame(pacer)) {
        schedule();
        Q_EMIT changed();
    } else {
        m_timer.start(0); // Half a frame is not shown. A pause waits for its end too.
    }
}

void Player::schedule()
{
    const bool isBetweenSlices = runtime().isInFrame() && m_timer.isActive();
    if (m_hasManualClock || isBetweenSlices)
        return;
    const bool showsTime = std::ranges::any_of(world().project().monitors, [](const Monitor& monitor) {
        return monitor.visible
               && (monitor.opcode == u"sensing_timer" || monitor.opcode == u"sensing_current");
    });
    if (m_isPaused || (runtime().isIdle() && !showsTime))
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start(std::max(0, qRound(m_nextFrameWallMs - double(m_wallClock.elapsed()))));
}

} // namespace windfall
