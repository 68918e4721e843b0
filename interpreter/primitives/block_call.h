#pragma once

#include "interpreter/machine/scheduler.h"

#include <array>

namespace windfall {

// What a primitive is handed: its arguments, in the order of the block's English label, and the run.
class BlockCall {
public:
    BlockCall(RunState& run, const Outputs& outputs, Pacer& pacer, Thread& thread)
        : run(run), world(run.world), target(run.world.target(thread.target)), thread(thread),
          outputs(outputs), pacer(pacer)
    {
    }

    const Value& value(int argument) const { return valueAt(m_arguments[argument]); }
    double number(int argument) const { return value(argument).toNumber(); }
    QString text(int argument) const { return value(argument).toText(); }
    // Whether the argument is exactly this text, as a menu's choice is.
    bool is(int argument, QStringView choice) const
    {
        return value(argument).isText() && value(argument).text() == choice;
    }
    // For a LIST field.
    QList<Value>& list(int argument) const { return listAt(m_arguments[argument]); }
    // For a VARIABLE or LIST field: the sprite that owns it, and its place among that sprite's.
    std::pair<const Sprite&, int> declaration(int argument) const
    {
        const Operand operand = m_arguments[argument];
        return {world.spriteOf(operand.space() == Operand::Space::Own ? target : world.stage()),
                operand.index()};
    }

    Scheduler scheduler() const { return {run, outputs}; }
    // For a block that lasts: begins the wait on the first try, and says whether this is that try.
    bool beginWait(double lengthMs = 0) const
    {
        if (thread.wait.hasBegun)
            return false;
        thread.wait = {.hasBegun = true, .startMs = run.nowMs, .lengthMs = lengthMs};
        return true;
    }
    bool isWaitOver() const { return run.nowMs - thread.wait.startMs >= thread.wait.lengthMs; }
    // Sleeps until the ticket is given back.
    Flow sleepOn(Ticket ticket) const
    {
        thread.wait.ticket = ticket;
        return Flow::Sleep;
    }

    RunState& run;
    World& world;
    Target& target;
    Thread& thread;
    const Outputs& outputs;
    Pacer& pacer;

private:
    friend class Machine;

    Value& valueAt(Operand operand) const { return operand.from(m_values[size_t(operand.space())]); }
    QList<Value>& listAt(Operand operand) const { return m_lists[size_t(operand.space())][operand.index()]; }

    // The first value and list of each Operand::Space.
    std::array<Value*, 4> m_values = {};
    std::array<QList<Value>*, 4> m_lists = {};
    const Operand* m_arguments = nullptr;
};

} // namespace windfall
