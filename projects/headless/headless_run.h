#pragma once

#include "interpreter/runtime.h"
#include "projects/headless/input_script.h"

namespace windfall {

struct Speech {
    QString speaker;
    QString text;

    bool operator==(const Speech&) const = default;
};

// A project run on the counting clock with scripted input, from the green flag on.
//
//     HeadlessRun run(project, input);
//     while (!run.isOver())
//         run.runFrame();
class HeadlessRun {
public:
    // Five minutes.
    static constexpr qint64 usualFrameLimit = 9000;

    explicit HeadlessRun(const Project& project, InputScript input = {}, const RunOptions& options = {});
    Q_DISABLE_COPY_MOVE(HeadlessRun)

    // For whoever goes through the frame in steps.
    void beginFrame();
    void runFrame();
    void runFrames(qint64 count);
    // Whether no script is running and no input is left that could start one.
    bool hasEnded() const;
    bool isOver() const { return hasEnded() || m_runtime.frame() >= usualFrameLimit; }

    // Speech is not kept unless it is asked for, since a loop can say a great deal.
    void recordSpeech();
    // What was said since the last call. It stops just past limits::speeches.
    QList<Speech> takeSpeech() { return std::exchange(m_speech, {}); }

    const Runtime& runtime() const { return m_runtime; }
    Runtime& runtime() { return m_runtime; }

private:
    QList<InputEvent> takeEvents(qint64 frame);

    Runtime m_runtime;
    InputScript m_input; // What is still to come, by frame.
    QList<Answer> m_waitingAnswers;
    QList<Speech> m_speech;
};

} // namespace windfall
