#include "interpreter/machine/run_limits.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct RunLimitsText {
    Q_DECLARE_TR_FUNCTIONS(RunLimits)
};

qsizetype valuesHeldBy(const Target& target)
{
    qsizetype count = std::ssize(target.variables) + std::ssize(target.lists);
    for (const QList<Value>& list : target.lists)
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

} // namespace

bool allowsText(RunState& run, qsizetype letters)
{
    if (letters > limits::joinedLetters) [[unlikely]] {
        run.noteProblem(RunLimitsText::tr("Some text has stopped growing, because it would have more than "
                                          "%L1 letters. Look for a loop that keeps joining.")
                            .arg(limits::joinedLetters));
        return false;
    }
    if (Value::textBytesInUse() > limits::textBytesInRun) [[unlikely]] {
        run.noteProblem(RunLimitsText::tr("No more text can be joined, because the project's text has "
                                          "filled the memory. Empty its longest lists."));
        return false;
    }
    return true;
}

bool allowsJoin(RunState& run, const Value& left, const Value& right)
{
    const auto lengthOf = [](const Value& value) { return value.isNumber() ? 0 : value.text().size(); };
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
