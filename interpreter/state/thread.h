#pragma once

#include "interpreter/compiler/program.h"
#include "sprites/world/target.h"

namespace windfall {

// Counts up, and is never used twice in a run.
using ThreadId = quint64;
// What a sleeping thread holds while it waits for a sound or an answer. 0 is none.
using Ticket = quint64;

// Threads that were started together.
struct ThreadRange {
    ThreadId first = 0;
    ThreadId end = 0;

    bool contains(ThreadId id) const { return id >= first && id < end; }
    bool operator==(const ThreadRange&) const = default;
};

// What a waiting block remembers between its tries. It is cleared when the thread moves on.
struct Wait {
    bool hasBegun = false;
    double startMs = 0;
    double lengthMs = 0;
    QPointF from;
    QPointF to;
    ThreadRange threads;
    Ticket ticket = 0;

    bool operator==(const Wait&) const = default;
};

// An open call of a custom block.
struct CallFrame {
    const Instruction* call = nullptr; // In the Program, which copies of a run share.
    bool callerWarps = true;

    bool operator==(const CallFrame&) const = default;
};

// A running script, as plain data. Its numbers refer to the Program of its target's sprite.
struct Thread {
    enum class Status : quint8 { Running, WaitingForFrame, Asleep, Done };

    ThreadId id = 0;
    TargetId target = noTarget;
    int routine = 0;
    Status status = Status::Running;
    bool isClicked = false; // Started by hand, so hats leave it alone.
    bool isKilled = false;
    // `stop all` has dropped it, but the pass that is under way still gives it a turn.
    bool isDoomed = false;

    Position position;
    bool warps = false; // Runs without screen refresh.
    int base = 0;       // The first register of the innermost call.
    std::vector<CallFrame> frames;
    std::vector<Value> registers;
    Wait wait;

    bool isAlive() const { return status != Status::Done && !isDoomed; }
    bool operator==(const Thread&) const = default;
};

} // namespace windfall
