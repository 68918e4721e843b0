#pragma once

#include <QtGlobal>

namespace windfall {

// Decides how much work fits in a frame. Scratch asks the wall clock. This base class counts instead, so
// that a run is the same on every machine; the window hands in one that does watch the clock.
class Pacer {
public:
    // A step is a round of a loop or a call of a custom block, without screen refresh.
    static constexpr int stepsBetweenQuestions = 100;

    virtual ~Pacer() = default;

    virtual bool allowsPass(int passesInFrame) { return passesInFrame < 200; }
    // A refusal makes the thread give way, and the pass the frame's last.
    virtual bool allowsMoreSteps(qint64 stepsInTurn) { return stepsInTurn < 5'000'000; }
    // Whether to hand control back in mid-frame. The frame later goes on as if nothing had happened.
    virtual bool wantsBreak() { return false; }
    // Projects time their own work with `days since 2000`, the one clock that runs on inside a frame.
    virtual int msIntoFrame() { return 0; }
};

// Frame n, from 1, runs at this time in a run without a window.
constexpr double frameTimeMs(qint64 frame)
{
    const qint64 wholeMs = frame * 1000 / 30;
    return double(wholeMs);
}

} // namespace windfall
