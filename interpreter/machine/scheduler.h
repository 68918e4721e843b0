#pragma once

#include "interpreter/primitives/primitives.h"
#include "interpreter/runtime.h"
#include "interpreter/state/run_state.h"

namespace windfall {

// Scratch's rules for starting, stopping and taking turns. It keeps nothing itself: it is a view of a run.
class Scheduler {
public:
    Scheduler(RunState& run, const Outputs& outputs) : m_run(run), m_outputs(outputs) {}

    // Starts the scripts under these hats, from the front sprite to the stage or for one target only.
    // With a key, only hats with that choice start, in any letter case.
    ThreadRange startHats(const QString& opcode, const std::optional<QString>& key = {},
                          TargetId only = noTarget);
    void toggleScript(TargetId target, int routine);
    void greenFlag();
    void stopAll();
    // Also drops the target's questions, and the sounds that its scripts wait for.
    void stopScriptsOf(TargetId target, ThreadId except = 0);
    void deleteClone(Target& clone);
    // For a target that the World no longer has.
    void forget(TargetId target);
    // What `broadcast and wait` makes of the threads that it started.
    Flow waitFor(ThreadRange started) const;

    void setTime(double timeMs);
    void beginFrame();
    bool continueFrame(Pacer& pacer);

private:
    struct Start {
        TargetId target;
        int routine;
        std::optional<size_t> running; // The place of its thread, if it has one.
    };

    std::vector<Start> findStarts(const Primitive& hat, const std::optional<QString>& key,
                                  TargetId only) const;
    void findRunning(std::vector<Start>& starts, bool countsFinished) const;
    Thread newThread(TargetId target, int routine);
    void startEdgeHats();
    void kill(Thread& thread);
    void wakeSleepers();

    bool beginPass(Pacer& pacer);
    bool continuePass(Pacer& pacer);
    bool continueTurn(Pacer& pacer);
    void endPass();

    RunState& m_run;
    const Outputs& m_outputs;
};

} // namespace windfall
