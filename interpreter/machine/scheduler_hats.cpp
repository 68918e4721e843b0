// The Scheduler's starting and stopping of threads.

#include "interpreter/machine/machine.h"
#include "interpreter/machine/scheduler.h"

#include <algorithm>

namespace windfall {

std::vector<Scheduler::Start> Scheduler::findStarts(const Primitive& hat, const std::optional<QString>& key,
                                                    TargetId only) const
{
    const QString upperKey = key.value_or(QString()).toUpper();
    // Matched once for each sprite, since its clones all have the same scripts.
    std::vector<std::pair<int, int>> spriteRoutines;
    for (int sprite = 0; sprite < int(m_run.programs.size()); ++sprite) {
        const Program& program = *m_run.programs[size_t(sprite)];
        const auto routines = program.routinesByHat.constFind(&hat);
        if (routines == program.routinesByHat.cend())
            continue;
        for (const int routine : *routines) {
            if (!key || program.routines[size_t(routine)].hatKey == upperKey)
                spriteRoutines.emplace_back(sprite, routine);
        }
    }

    std::vector<Start> starts;
    const auto addStarts = [&](TargetId target) {
        const int sprite = m_run.world.target(target).sprite;
        for (const auto& [owner, routine] : spriteRoutines) {
            if (owner == sprite)
                starts.push_back({target, routine});
        }
    };
    const std::vector<TargetId>& order = m_run.world.layers().runOrder();
    if (only != noTarget)
        addStarts(only);
    else if (!spriteRoutines.empty())
        std::for_each(order.rbegin(), order.rend(), addStarts);
    return starts;
}

void Scheduler::findRunning(std::vector<Start>& starts, bool countsFinished) const
{
    if (starts.empty())
        return;
    const auto keyOf = [](const Start* start) { return std::pair(start->target, start->routine); };
    std::vector<Start*> sorted(starts.size());
    std::ranges::transform(starts, sorted.begin(), [](Start& start) { return &start; });
    std::ranges::sort(sorted, {}, keyOf);
    for (size_t place = 0; place < m_run.threads.size(); ++place) {
        const Thread& thread = m_run.threads[place];
        if (thread.isClicked || thread.isDoomed || (!countsFinished && !thread.isAlive()))
            continue;
        const std::pair key(thread.target, thread.routine);
        const auto found = std::ranges::lower_bound(sorted, key, {}, keyOf);
        if (found != sorted.end() && keyOf(*found) == key && !(*found)->running)
            (*found)->running = place;
    }
}

Thread Scheduler::newThread(TargetId target, int routine)
{
    return {.id = m_run.nextThreadId++,
            .target = target,
            .routine = routine,
            .position = m_run.programOf(target).routines[size_t(routine)].start};
}

ThreadRange Scheduler::startHats(const QString& opcode, const std::optional<QString>& key, TargetId only)
{
    const Primitive& hat = *m_run.primitives->find(opcode);
    std::vector<Start> starts = findStarts(hat, key, only);
    findRunning(starts, hat.restarts);
    const ThreadId first = m_run.nextThreadId;
    for (const Start& start : starts) {
        if (!start.running)
            m_run.threads.push_back(newThread(start.target, start.routine));
        else if (hat.restarts)
            m_run.threads[*start.running] = newThread(start.target, start.routine);
    }
    return {first, m_run.nextThreadId};
}

void Scheduler::startEdgeHats()
{
    for (const Primitive* hat : m_run.primitives->edgeHats()) {
        std::vector<Start> starts = findStarts(*hat, std::nullopt, noTarget);
        findRunning(starts, false);
        for (const Start& start : starts) {
            if (start.running)
                continue;
            const Program& program = m_run.programOf(start.target);
            const Routine& routine = program.routines[size_t(start.routine)];
            QList<BlockId>& heldTrue = m_run.world.target(start.target).hatsHeldTrue;
            if (!evaluateCode(m_run, start.target, program, routine.condition).toBoolean()) {
                heldTrue.removeOne(routine.topBlock);
            } else if (!heldTrue.contains(routine.topBlock)) {
                heldTrue.append(routine.topBlock);
                m_run.threads.push_back(newThread(start.target, start.routine));
            }
        }
    }
}

void Scheduler::toggleScript(TargetId target, int routine)
{
    const Program& program = m_run.programOf(target);
    bool wasRunning = false;
    for (Thread& thread : m_run.threads) {
        if (thread.isAlive() && thread.routine == routine && &m_run.programOf(thread.target) == &program) {
            kill(thread);
            wasRunning = true;
        }
    }
    if (!wasRunning)
        m_run.threads.emplace_back(newThread(target, routine)).isClicked = true;
}

void Scheduler::kill(Thread& thread)
{
    thread.status = Thread::Status::Done;
    thread.isKilled = true;
}

void Scheduler::stopScriptsOf(TargetId target, ThreadId except)
{
    m_run.questions.dropThoseOf(m_run.world, target);
    m_run.sounds.stopAwaited(target, m_outputs.audio);
    for (Thread& thread : m_run.threads) {
        if (thread.target == target && thread.id != except && !thread.isDoomed)
            kill(thread);
    }
}

void Scheduler::forget(TargetId target)
{
    m_run.questions.dropThoseOf(m_run.world, target);
    m_run.sounds.stopAwaited(target, m_outputs.audio);
    m_run.sounds.disown(target);
    const auto drop = [&](Thread& thread) {
        if (thread.target == target) {
            kill(thread);
            thread.target = noTarget;
        }
    };
    std::ranges::for_each(m_run.threads, drop);
    if (m_run.progress && m_run.progress->turn)
        drop(m_run.progress->turn->thread);
}

void Scheduler::deleteClone(Target& clone)
{
    forget(clone.id);
    m_run.world.removeClone(clone);
}

void Scheduler::stopAll()
{
    World& world = m_run.world;
    m_run.questions.dropAll();
    m_run.sounds.stopAll(m_outputs.audio);
    m_run.keyboard.forgetPresses();
    m_run.nextBubbleEndMs = std::numeric_limits<double>::infinity();
    for (const TargetId id : std::vector(world.layers().runOrder())) {
        Target& target = world.target(id);
        world.setBubble(target, {});
        world.clearEffects(target);
        target.pitch = target.pan = 0;
        if (target.isClone)
            deleteClone(target);
    }

    if (!m_run.progress || !m_run.progress->isInPass) {
        m_run.threads.clear();
        return;
    }
    for (Thread& thread : m_run.threads)
        thread.isDoomed = true;
    m_run.progress->endOfPass = m_run.progress->endOfPass.value_or(m_run.threads.size());
}

void Scheduler::greenFlag()
{
    stopAll();
    m_run.questions.forgetAnswer();
    m_run.problems.clear();
    m_run.timerStartMs = m_run.timerNowMs;
    for (const TargetId id : m_run.world.layers().runOrder()) {
        Target& target = m_run.world.target(id);
        target.hatsHeldTrue.clear();
        target.clonesMade = 0;
    }
    startHats(QStringLiteral("event_whenflagclicked"));
}

Flow Scheduler::waitFor(ThreadRange started) const
{
    // A thread that has finished counts until the end of its pass.
    Flow flow = Flow::Next;
    for (const Thread& thread : m_run.threads) {
        if (!started.contains(thread.id) || thread.isDoomed)
            continue;
        if (thread.status == Thread::Status::Running)
            return Flow::Retry;
        flow = Flow::RetryNextFrame;
    }
    return flow;
}

} // namespace windfall
