#pragma once

#include "interpreter/runtime.h"

#include <deque>

namespace windfall {

// A run that can be rewound. It keeps a copy of the run every few frames, and for each frame its time,
// input and amount of work, so that any frame in between can be played again exactly.
// Rewinding restores the run's state only: scripts and costumes stay as they are now.
class Timeline {
public:
    struct Limits {
        qint64 bytes = qint64(256) << 20;
        qint64 frames = 30 * 180;
    };

    Timeline(const Project& project, const RunOptions& options, Limits limits);
    explicit Timeline(const Project& project, const RunOptions& options = {});

    const Runtime& runtime() const { return m_runtime; }
    void setOutputs(Outputs outputs) { m_runtime.setOutputs(std::move(outputs)); }

    // These do what the Runtime's do, and are recorded. The green flag starts a new history, and so does
    // an edit that adds or deletes a sprite. A frame that begins in the past drops the frames after it.
    void apply(const InputEvent& event);
    bool applyEdit(const Project& before, const Project& after); // Whether the history is new.
    void setTurbo(bool on);
    void setStepping(bool on);
    void beginFrame(double timeMs);
    bool continueFrame(Pacer& pacer);

    // In the Runtime's frame numbers. The history began at originFrame(), and still reaches back to
    // firstFrame(). Frame n is the state in which frame n ended.
    qint64 originFrame() const { return m_originFrame; }
    qint64 firstFrame() const { return m_moments.front().frame; }
    qint64 lastFrame() const { return m_moments.back().frame; }
    // Whether the limit on memory has cost frames that the limit on length would have kept.
    bool isShortened() const { return m_isShortened; }
    qint64 bytesUsed() const { return m_bytes; }

    // To the nearest frame that the history holds.
    void seek(qint64 frame);
    // Shows `visit` every frame from firstFrame() to lastFrame(). The run itself stays where it is.
    void replay(const std::function<void(const Runtime&)>& visit) const;
    // The same a frame at a time, for callers that cannot wait. The first gives the latest copy that is kept
    // of `frame` or of one before it. The second plays such a copy on by one frame, if there is one.
    Runtime keyframeFor(qint64 frame) const;
    bool replayNext(Runtime& past) const;

    // What a pacer answered in one frame.
    struct Pacing {
        int passes = 0;
        qint64 stepQuestions = 0;
        QList<qint64> refusedQuestions;
        qint64 clockReadings = 0;
        QList<std::pair<qint64, int>> clockChanges; // From which reading on the clock showed what.
    };

private:
    struct Moment {
        qint64 frame = 0;
        double timeMs = 0;
        bool isTurbo = false;
        QList<InputEvent> eventsBefore;
        Pacing pacing;
        std::unique_ptr<const Runtime> keyframe; // The first moment always has one.
        qint64 bytes = 0;
    };

    void restart();
    void dropFuture();
    void finishMoment();
    void trim();
    const Runtime* latestKeyframe() const;
    static void playMoment(Runtime& runtime, const Moment& moment);

    Runtime m_runtime;
    Limits m_limits;
    std::deque<Moment> m_moments; // One for each frame, without gaps.
    Moment m_next;
    qint64 m_originFrame = 0;
    qint64 m_bytes = 0;
    bool m_needsKeyframe = false; // Something happened that a replay would not repeat, or not quickly.
    bool m_isStepping = false;
    bool m_isShortened = false;
};

} // namespace windfall
