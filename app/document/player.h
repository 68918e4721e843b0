#pragma once

#include "app/document/clock.h"
#include "interpreter/timeline.h"

#include <QObject>

namespace windfall {

// Runs a project against a clock, thirty frames a second, without ever holding up the window.
// It can pause, step, slow down and rewind. While nothing could change, it sets no alarm.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(const Project& project, std::unique_ptr<Clock> clock = makeWallClock());

    const Runtime& runtime() const { return m_timeline->runtime(); }
    const World& world() const { return runtime().world(); }
    const Timeline& timeline() const { return *m_timeline; }
    // Goes on from a run that was recorded elsewhere, paused. It must be a run of the same project.
    void adopt(std::unique_ptr<Timeline> timeline);
    void setAudio(AudioOutput* audio);

    // Acts at once. The green flag and a click on a stack also end a pause.
    void post(const InputEvent& event);
    // Lets go of every key, for when the window loses the keyboard.
    void releaseKeys();

    bool isTurbo() const { return m_timeline->isTurbo(); }
    void setTurbo(bool on);
    bool isPaused() const { return m_isPaused; }
    void setPaused(bool paused);
    // 1 is normal. Slow motion slows the project's clock with its frames.
    double speed() const { return m_speed; }
    void setSpeed(double speed);

    // Each of these pauses first. In the past, a step follows the history: see
    // Timeline::beginRecordedFrame().
    void stepFrame();
    void stepBlock(); // Runs up to the next block: see Runtime::nextBlock().
    void seek(qint64 frame);

    // For tests: time passes only in runFrames(), which runs frames as a run without a window does.
    void useManualClock();
    void runFrames(int count);

Q_SIGNALS:
    // Anything that the stage, a monitor or a glowing script shows may have changed.
    void changed();
    // The same, for numbers and plots beside the stage. While the window cannot keep up, it comes less often.
    void readingsChanged();
    // A frame has been played, not replayed. If it was in the past, the frames after it are gone.
    void frameFinished();
    // The timeline has a new origin: for another project or run, the green flag, or a sprite added or
    // deleted.
    void historyRestarted();
    // A key or the mouse's button has gone down, and scripts cannot answer it until time goes on.
    void pressedWhilePaused(const windfall::InputEvent& event);
    // Pause, speed or turbo.
    void modeChanged();

private:
    // The Document changes the project, tells its own views, and only then has the change announced.
    friend class Document;
    void load(const Project& project, std::shared_ptr<const Primitives> primitives);
    void applyEdit(const Project& before, const Project& after);
    void announce();

    void tick();
    bool playFrameUpTo(double nowMs);
    void schedule();
    void wakeIn(int ms);
    void beginStep();
    void beginFrame(double elapsedMs);
    bool continueFrame(Pacer& pacer);
    void finishFrameByCount();
    void catchUpClock();
    bool isViewingPast() const { return m_wasRewound && m_timeline->isInPast(); }
    void followHeldInput(const InputEvent& event);
    void restoreHeldInput();
    double takeElapsedMs(double nowMs);

    std::unique_ptr<Timeline> m_timeline;
    AudioOutput* m_audio = nullptr;
    std::unique_ptr<Clock> m_clock;
    double m_lastFrameMs = 0;
    double m_nextFrameMs = 0;
    bool m_hasBeat = false; // Frames are following one another.
    bool m_isHurried = false;
    double m_readingsMs = 0;
    double m_owedMs = 0;
    double m_frameWorkMs = 0; // Spent on the present frame, over all its slices.
    double m_turnWorkMs = 0;  // Likewise on the present turn without screen refresh.
    QSet<QString> m_heldKeys;
    bool m_isMouseDown = false;
    bool m_wasRewound = false;
    bool m_hasNewHistory = false;
    double m_speed = 1;
    bool m_isPaused = false;
    bool m_hasManualClock = false;
};

} // namespace windfall
