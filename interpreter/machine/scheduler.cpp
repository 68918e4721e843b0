// The Scheduler's frames, passes and turns.

#include "interpreter/machine/scheduler.h"

#include "interpreter/machine/machine.h"
#include "interpreter/machine/positions.h"
#include "interpreter/machine/run_limits.h"

#include <bit>

namespace windfall {
namespace {

// Time and input stand still in a frame, so after a pass that changed nothing every later pass would do
// the same. Scratch spins on, which is why a script that only watches a key heats a laptop there.
class StandstillProbe {
public:
    // Looking costs about as much as a pass, so it is done ever more rarely.
    static bool isDue(int passes) { return passes >= 4 && std::has_single_bit(unsigned(passes)); }

    explicit StandstillProbe(const RunState& run)
        : m_actions(run.actions), m_random(run.random), m_threads(run.threads), m_variables(allVariables(run))
    {
    }

    bool seesNoChange(const RunState& run) const
    {
        return run.actions == m_actions && run.random == m_random && run.threads == m_threads
               && std::ranges::equal(allVariables(run), m_variables, isIdentical);
    }

private:
    static bool isIdentical(const Value& a, const Value& b)
    {
        return a == b && std::signbit(a.quickNumber()) == std::signbit(b.quickNumber());
    }
    static std::vector<Value> allVariables(const RunState& run)
    {
        std::vector<Value> values;
        for (const TargetId id : run.world.layers().runOrder()) {
            const std::vector<Value>& own = run.world.target(id).variables;
            values.insert(values.end(), own.begin(), own.end());
        }
        return values;
    }

    quint64 m_actions;
    Random m_random;
    std::vector<Thread> m_threads;
    std::vector<Value> m_variables;
};

} // namespace

void Scheduler::setTime(double timeMs)
{
    m_run.nowMs = timeMs;
    m_run.sounds.dropFinished(timeMs);
    if (timeMs < m_run.nextBubbleEndMs)
        return;
    m_run.nextBubbleEndMs = std::numeric_limits<double>::infinity();
    for (const TargetId id : m_run.world.layers().runOrder()) {
        Target& target = m_run.world.target(id);
        if (target.bubble.endsAtMs && *target.bubble.endsAtMs <= timeMs)
            m_run.world.setBubble(target, {});
        else if (target.bubble.endsAtMs)
            m_run.nextBubbleEndMs = std::min(m_run.nextBubbleEndMs, *target.bubble.endsAtMs);
    }
}

void Scheduler::wakeSleepers()
{
    for (Thread& thread : m_run.threads) {
        if (thread.status != Thread::Status::Asleep)
            continue;
        // Its wait, if it has one, is that of the block around the reporter.
        if (restsAmidInputs(thread, m_run.programOf(thread.target))) {
            thread.status = Thread::Status::Running;
            continue;
        }
        const Wait& wait = thread.wait;
        if (m_run.nowMs < wait.startMs + wait.lengthMs || m_run.sounds.holds(wait.ticket)
            || m_run.questions.holds(wait.ticket))
            continue;
        thread.status = Thread::Status::Running;
        thread.wait = {};
        moveOnAfterSleep(thread, m_run.programOf(thread.target));
    }
}

void Scheduler::beginFrame()
{
    ++m_run.frame;
    std::erase_if(m_run.threads, [](const Thread& thread) { return thread.isKilled || thread.isDoomed; });
    wakeSleepers();
    startEdgeHats();
    m_run.world.clearRedraw();
    m_run.timerNowMs = m_run.nowMs;
    m_run.progress.emplace();
}

bool Scheduler::continueFrame(Pacer& pacer)
{
    FrameProgress& progress = *m_run.progress;
    for (;;) {
        std::optional<StandstillProbe> probe;
        if (!progress.isInPass) {
            if (!beginPass(pacer))
                break;
            if (StandstillProbe::isDue(progress.passes))
                probe.emplace(m_run);
        }
        if (!continuePass(pacer))
            return false;
        if (progress.isCutShort)
            break;
        endPass();
        progress.isLastPass |= probe && probe->seesNoChange(m_run);
    }
    m_run.progress.reset();
    m_run.world.noteFrameDrawn();
    return true;
}

bool Scheduler::beginPass(Pacer& pacer)
{
    FrameProgress& progress = *m_run.progress;
    if (m_run.threads.empty() || !progress.anyCanGoOn || progress.isLastPass
        || (m_run.world.wantsRedraw() && !m_run.isTurbo) || !pacer.allowsPass(progress.passes))
        return false;
    progress = {.passes = progress.passes + 1, .isInPass = true, .anyCanGoOn = false};
    return true;
}

bool Scheduler::continuePass(Pacer& pacer)
{
    // Asking the pacer may mean reading a clock, which takes longer than a typical turn.
    constexpr size_t turnsBetweenBreaks = 16;
    FrameProgress& progress = *m_run.progress;
    if (progress.turn && !continueTurn(pacer))
        return false;
    while (!progress.isCutShort && progress.nextThread < progress.endOfPass.value_or(m_run.threads.size())) {
        const size_t place = progress.nextThread++;
        Thread& thread = m_run.threads[place];
        progress.anyFinished |= thread.status == Thread::Status::Done;
        // Not sooner, since a script that waits for this one looks at its status.
        if (thread.status == Thread::Status::WaitingForFrame && progress.passes == 1)
            thread.status = Thread::Status::Running;
        if (thread.status != Thread::Status::Running)
            continue;

        progress.turn.emplace(std::move(thread), place);
        if (!continueTurn(pacer) || (progress.nextThread % turnsBetweenBreaks == 0 && pacer.wantsBreak()))
            return false;
    }
    return true;
}

bool Scheduler::continueTurn(Pacer& pacer)
{
    FrameProgress& progress = *m_run.progress;
    Turn& turn = *progress.turn;
    Thread& thread = turn.thread;
    // The list's entry is what other code sees and stops while the turn is interrupted.
    if (const Thread& listed = m_run.threads[turn.place]; listed.id == thread.id && listed.isKilled)
        kill(thread);
    if (thread.status == Thread::Status::Running && !runTurn(m_run, m_outputs, pacer, turn))
        return false;

    if (progress.isCutShort && thread.status == Thread::Status::WaitingForFrame)
        thread.status = Thread::Status::Running;
    // Not at the end of the pass, since every clone in it may have recursed as deep as it can.
    if (thread.status == Thread::Status::Done) {
        thread.frames = std::vector<CallFrame>();
        thread.registers = std::vector<Value>();
    }
    m_run.memory.addedInBulk += std::max(qsizetype(0), qsizetype(thread.frames.size()) - turn.callsAtStart);
    progress.isLastPass |= turn.isSpent;
    progress.anyCanGoOn |= thread.status == Thread::Status::Running;
    progress.anyFinished |= thread.status == Thread::Status::Done;
    if (Thread& listed = m_run.threads[turn.place]; listed.id == thread.id) {
        thread.isDoomed = listed.isDoomed;
        listed = std::move(thread);
    } else if (listed.isDoomed && thread.status == Thread::Status::Done) {
        // It restarted itself and then stopped all. Scratch gives its place, and so the restart, another
        // turn.
        progress.nextThread = turn.place;
    }
    progress.turn.reset();
    if (hasOutgrownMemory(m_run)) [[unlikely]] {
        progress.isOutOfMemory = false;
        stopAll();
    }
    return true;
}

void Scheduler::endPass()
{
    FrameProgress& progress = *m_run.progress;
    progress.isInPass = false;
    if (progress.anyFinished || progress.endOfPass)
        std::erase_if(m_run.threads, [](const Thread& thread) { return !thread.isAlive(); });
}

} // namespace windfall
