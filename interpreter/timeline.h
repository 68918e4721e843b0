#pragma once

#include "blocks/memory_room.h"
#include "interpreter/edited_values.h"
#include "interpreter/pacing.h"
#include "interpreter/runtime.h"
#include "sprites/model/old_versions.h"

#include <deque>

namespace windfall {

// A run that can be rewound. It keeps a copy of the run every few frames, and for each frame its time,
// input and amount of work, so that any frame in between can be played again exactly.
// Rewinding restores the run's state only: scripts, costumes and EditedValues stay as they are now.
// Edits fall between frames, so they never change what a frame is recorded to have done.
class Timeline {
public:
    struct Limits {
        qint64 bytes = byMemory(256, 96) << 20;
        qint64 frames = 30 * 180;
    };

    Timeline(const Project& project, const RunOptions& options, Limits limits);
    explicit Timeline(const Project& project, const RunOptions& options = {});

    const Runtime& runtime() const { return m_runtime; }
    void setOutputs(Outputs outputs) { m_runtime.setOutputs(std::move(outputs)); }

    // These do what the Runtime's do, and are recorded. The green flag starts a new history, and so does
    // an edit that adds or deletes a sprite. A frame that begins in the past drops the frames after it,
    // and so does an edit of a value.
    void apply(const InputEvent& event);
    bool applyEdit(const Project& before, const Project& after); // Whether the history is new.
    void setTurbo(bool on);
    bool isTurbo() const { return m_isTurbo; }
    void setStepping(bool on);
    void beginFrame(double timeMs);
    bool continueFrame(Pacer& pacer);

    // For an event that sets a value, and is to outlast a rewind as an edit does.
    void applyAsEdit(const InputEvent& event);
    // The values edited so far count as input from here on: each belongs to its frame.
    void forgetEditedValues() { m_editedValues.clear(); }

    // Begins the next frame of the history again, with its own time, input and amount of work, and keeps
    // the frames after it. It refuses if there is none, or if input or edited scripts would take the run
    // elsewhere. If they come in mid-frame, the frame goes on as a new one.
    bool beginRecordedFrame();
    bool isInRecordedFrame() const { return m_recordedPace.has_value(); }
    bool isInPast() const { return m_runtime.frame() < lastFrame() || isInRecordedFrame(); }

    // In the Runtime's frame numbers. The history began at originFrame(), and still reaches back to
    // firstFrame(). Frame n is the state in which frame n ended.
    qint64 originFrame() const { return m_originFrame; }
    qint64 firstFrame() const { return m_moments.front().frame; }
    qint64 lastFrame() const { return m_moments.back().frame; }
    // Whether the limit on memory has cost frames that the limit on length would have kept.
    bool isShortened() const { return m_isShortened; }
    // With the scripts, costumes and sounds that only the history still holds.
    qint64 bytesUsed() const { return m_bytes + m_oldProjects.bytes(); }

    // What came in just before a frame from firstFrame() to lastFrame().
    const QList<InputEvent>& eventsBefore(qint64 frame) const { return momentAt(frame).eventsBefore; }

    // To the nearest frame that the history holds. The last one comes with all that was done after it.
    void seek(qint64 frame);
    // Shows `visit` every frame from firstFrame() to lastFrame(). The run itself stays where it is.
    void replay(const std::function<void(const Runtime&)>& visit) const;
    // The same a frame at a time, for callers that cannot wait. The first gives the latest copy that is kept
    // of `frame` or of one before it. The second plays such a copy on by one frame, if there is one.
    Runtime keyframeFor(qint64 frame) const;
    bool replayNext(Runtime& past) const;

private:
    struct Moment {
        qint64 frame = 0;
        double timeMs = 0;
        bool isTurbo = false;
        QList<InputEvent> eventsBefore;
        Pacing pacing;
        std::unique_ptr<const Runtime> keyframe; // The first moment always has one.
        OldVersions::Version project;            // The keyframe's, to have it counted.
        qint64 bytes = 0;
    };
    // The run as it was left, with the edits and input that came after the last frame.
    struct End {
        Runtime runtime;
        QList<InputEvent> events;
    };

    const Moment& momentAt(qint64 frame) const { return m_moments[size_t(frame - firstFrame())]; }
    const Runtime& latestKeyframeUpTo(qint64 frame) const;
    void restart();
    void recordEdit(const Project& before, const Project& after);
    void dropFramesAfter(qint64 frame);
    void finishMoment();
    void trim();
    void leaveRecordedFrame();
    void finishRecordedFrame();
    void putEndAside();
    void restore(qint64 frame);
    static void beginMoment(Runtime& runtime, const Moment& moment);
    static void playMoment(Runtime& runtime, const Moment& moment);

    Runtime m_runtime;
    Limits m_limits;
    OldVersions m_oldProjects;
    std::deque<Moment> m_moments; // One for each frame, without gaps.
    Moment m_next;
    std::optional<End> m_end;
    std::optional<ReplayingPacer> m_recordedPace;
    EditedValues m_editedValues;
    qint64 m_originFrame = 0;
    qint64 m_bytes = 0;
    bool m_needsKeyframe = false; // Something happened that a replay would not repeat, or not quickly.
    bool m_isTurbo = false;
    bool m_isStepping = false;
    bool m_isShortened = false;
};

} // namespace windfall
