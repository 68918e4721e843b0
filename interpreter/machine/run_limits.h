#pragma once

#include "blocks/memory_room.h"
#include "interpreter/state/run_state.h"

// How much a run may use, so that no script can hang the program or fill the memory. Each limit is far
// beyond real projects. Whatever reaches one is refused or stopped, and a problem tells the user why.

namespace windfall::limits {

constexpr qsizetype openCalls = 1'000'000;
constexpr qsizetype registersInThread = byMemory(8'000'000, 4'000'000);
constexpr qsizetype joinedLetters = byMemory(1 << 26, 1 << 24);
constexpr qsizetype textBytesInRun = byMemory(1024, 256) << 20; // As Value::textBytes() counts them.
constexpr qsizetype valuesInRun =
    byMemory(30'000'000, 10'000'000); // In lists and open calls, those of clones too.
// Only clones that make clones and delete themselves get past 300, and Scratch hangs on an endless chain.
constexpr int clonesInPass = 10'000;

} // namespace windfall::limits

namespace windfall {

// Whether text of this length may be made. If not, the run has a problem that says so.
bool allowsText(RunState& run, qsizetype letters);
bool allowsJoin(RunState& run, const Value& left, const Value& right);

// Likewise for a clone of this target, in the present pass.
bool allowsClone(RunState& run, const Target& parent);
void countClone(RunState& run, const Target& clone);

// Whether the run holds too many values, in which case it has a problem that says so and must be stopped.
// It counts only after enough has happened, so it may be asked often.
bool hasOutgrownMemory(RunState& run);

} // namespace windfall
