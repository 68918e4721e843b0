#include "interpreter/machine/run_limits.h"

#include <QCoreApplication>
#include <QSet>

namespace windfall {
namespace {

struct RunLimitsText {
    Q_DECLARE_TR_FUNCTIONS(RunLimits)
};

qsizetype valuesHeldBy(const Target& target)
{
    qsizetype count = std::ssize(target.variables) + std::ssize(target.lists);
    for (const ValueList& list : target.lists)
        count += list.size();
    return count;
}

qsizetype valuesHeldBy(const Thread& thread)
{
    return std::ssize(thread.registers) + std::ssize(thread.frames);
}

// A list that clones still share counts for each of them, since one write would copy it.
qsizetype countValues(const RunState& run)
{
    qsizetype count = 0;
    for (const TargetId id : run.world.layers().runOrder())
        count += valuesHeldBy(run.world.target(id));
    for (const Thread& thread : run.threads)
        count += valuesHeldBy(thread);
    return count;
}

// Text that several values share counts once.
qint64 countTextBytes(const RunState& run)
{
    QSet<const void*> seen;
    const auto isNew = [&](const void* address) {
        const qsizetype known = seen.size();
        seen.insert(address);
        return seen.size() > known;
    };
    qint64 bytes = 0;
    const auto count = [&](const auto& values) {
        for (const Value& value : values) {
            if (value.textBytes() > 0 && isNew(&value.spelling()))
                bytes += value.textBytes();
        }
    };
    for (const TargetId id : run.world.layers().runOrder()) {
        count(run.world.target(id).variables);
        for (const ValueList& list : run.world.target(id).lists) {
            if (list.mayHoldCountedText() && isNew(list.storageAddress()))
                count(list);
        }
    }
    for (const Thread& thread : run.threads)
        count(thread.registers);
    if (run.progress && run.progress->turn)
        count(run.progress->turn->thread.registers);
    return bytes;
}

// Both the times of the counts and their results follow from the run alone, so a replay gets the same
// answers.
bool isFullOfText(RunState& run, qsizetype lettersToMake)
{
    constexpr qint64 bytesBetweenCounts = limits::textBytesInRun / 32;
    TextWatch& watch = run.text;
    if (watch.isFull ? watch.frameOfCount != run.frame : watch.bytesMade > bytesBetweenCounts) [[unlikely]] {
        // The run's text is part of the thread's, which is known without counting.
        const bool isFull =
            Value::textBytesInUse() > limits::textBytesInRun && countTextBytes(run) > limits::textBytesInRun;
        watch = {.frameOfCount = run.frame, .isFull = isFull};
    }
    watch.bytesMade += Value::textBytesFor(lettersToMake);
    return watch.isFull;
}

} // namespace

bool allowsText(RunState& run, qsizetype letters)
{
    if (letters > limits::joinedLetters) [[unlikely]] {
        run.noteProblem(RunLimitsText::tr("Some text has stopped growing, because it would have more than "
                                          "%L1 letters. Look for a loop that keeps joining.")
                            .arg(limits::joinedLetters));
        return false;
    }
    if (isFullOfText(run, letters)) [[unlikely]] {
        run.noteProblem(RunLimitsText::tr("No more text can be joined, because the project's text has "
                                          "filled the memory. Empty its longest lists."));
        return false;
    }
    return true;
}

bool allowsJoin(RunState& run, const Value& left, const Value& right)
{
    const auto lengthOf = [](const Value& value) { return value.isSpelt() ? value.spelling().size() : 0; };
    return allowsText(run, lengthOf(left) + lengthOf(right));
}

bool allowsClone(RunState& run, const Target& parent)
{
    if (run.progress->clonesMade >= limits::clonesInPass) {
        run.noteProblem(RunLimitsText::tr("Clones of \"%1\" kept making more clones without a rest, so no "
                                          "more were made. Put a wait before \"create clone\".")
                            .arg(run.world.spriteOf(parent).name));
        return false;
    }
    return true;
}

void countClone(RunState& run, const Target& clone)
{
    ++run.progress->clonesMade;
    run.memory.addedInBulk += valuesHeldBy(clone);
}

bool hasOutgrownMemory(RunState& run)
{
    constexpr qsizetype growthBetweenCounts = 250'000;
    MemoryWatch& watch = run.memory;
    if (qsizetype(run.actions - watch.actionsAtLastCount) + watch.addedInBulk > growthBetweenCounts)
        [[unlikely]] {
        const qsizetype values = countValues(run);
        // A run that was stopped keeps its lists, and must be able to start again and empty them.
        const bool hasGrown = values > watch.valuesAtLastCount;
        watch = {.actionsAtLastCount = run.actions, .valuesAtLastCount = values};
        if (hasGrown && values > limits::valuesInRun) {
            run.progress->isOutOfMemory = true;
            run.noteProblem(
                RunLimitsText::tr("The project was stopped, because its lists and clones hold more "
                                  "than %L1 items. Use shorter lists or fewer clones.")
                    .arg(limits::valuesInRun));
        }
    }
    return run.progress->isOutOfMemory;
}

} // namespace windfall
