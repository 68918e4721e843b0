#include "app/features/lab/recorder.h"

#include <QElapsedTimer>

namespace windfall {
namespace {

// With two columns for each sprite, a full history stays under 20 MB.
constexpr qsizetype mostSpareWatches = 200;

QList<Watch> watchesWorthRecording(const Project& project)
{
    QList<Watch> watches;
    for (const Sprite& sprite : project.sprites) {
        if (!sprite.isStage)
            watches.append(Watch::ofMotion(sprite, Quantity::X));
    }
    for (const Sprite& sprite : project.sprites) {
        for (const Variable& variable : sprite.variables)
            watches.append(Watch::ofVariable(sprite, variable));
    }
    return watches.mid(0, mostSpareWatches);
}

} // namespace

Recorder::Recorder(const Player& player, const QList<Watch>& watches) : m_player(player), m_required(watches)
{
    m_catchUpTimer.setSingleShot(true);
    connect(&m_catchUpTimer, &QTimer::timeout, this, &Recorder::catchUp);
    connect(&player, &Player::frameFinished, this, &Recorder::recordPlayedFrame);
    connect(&player, &Player::historyRestarted, this, &Recorder::restart);
    // Stepping by block drops the future before the frame is finished.
    connect(&player, &Player::changed, this, [this] { dropFramesAfter(heldFrames().last); });
    startRecording();
}

// Frame 0 is left out: it shows where the last run ended, before the scripts have put things in place.
Stretch Recorder::heldFrames() const
{
    const Timeline& timeline = m_player.timeline();
    return {std::max<qint64>(1, timeline.firstFrame() - timeline.originFrame()),
            timeline.lastFrame() - timeline.originFrame()};
}

void Recorder::require(const QList<Watch>& watches)
{
    m_required = watches;
    if (!std::ranges::all_of(watches, [this](const Watch& watch) { return m_recording.covers(watch); }))
        startRecording();
}

void Recorder::restart()
{
    m_rewoundRun.reset();
    if (m_recording.showsChange())
        Q_EMIT runEnded(m_recording);
    startRecording();
}

void Recorder::startRecording()
{
    m_recording = Recording(watchesWorthRecording(m_player.world().project()) + m_required);
    m_lastFrame = heldFrames().last;
    m_lastMissing = m_lastFrame;
    m_replay.reset();
    catchUp();
}

void Recorder::recordPlayedFrame()
{
    const Stretch held = heldFrames();
    dropFramesAfter(held.last - 1);
    m_lastFrame = held.last;
    m_recording.record(held.last, m_player.world());
    m_recording.keepOnly(held);
    if (m_rewoundRun && m_recording.differsAt(held.last, *m_rewoundRun)) {
        Q_EMIT runEnded(*m_rewoundRun);
        m_rewoundRun.reset();
    } else if (m_rewoundRun && held.last >= m_rewoundRun->frames().last) {
        m_rewoundRun.reset();
    }
}

void Recorder::dropFramesAfter(qint64 frame)
{
    if (frame >= m_lastFrame)
        return;
    if (!m_rewoundRun)
        m_rewoundRun = m_recording;
    m_recording.keepOnly({1, frame});
    m_lastFrame = frame;
    m_lastMissing = std::min(m_lastMissing, frame);
    m_replay.reset();
}

void Recorder::catchUp()
{
    constexpr qint64 sliceMs = 8;
    if (!isCatchingUp())
        return;
    QElapsedTimer clock;
    clock.start();
    while (isCatchingUp() && clock.elapsed() < sliceMs)
        replayOneFrame();
    // A running project keeps most of the time for itself.
    const bool isPlaying = !m_player.isPaused() && m_player.runtime().isRunning();
    if (isCatchingUp())
        m_catchUpTimer.start(isPlaying ? 2 * int(clock.elapsed()) : 0);
    Q_EMIT caughtUpSome();
}

void Recorder::replayOneFrame()
{
    const Timeline& timeline = m_player.timeline();
    if (!m_replay || !timeline.replayNext(*m_replay)) {
        m_replay = timeline.keyframeFor(timeline.originFrame() + m_lastMissing);
        m_replayStart = m_replay->frame() - timeline.originFrame();
    }
    const qint64 frame = m_replay->frame() - timeline.originFrame();
    if (frame >= 1)
        m_recording.record(frame, m_replay->world());
    if (frame >= m_lastMissing) {
        m_lastMissing = m_replayStart - 1;
        m_replay.reset();
    }
}

} // namespace windfall
