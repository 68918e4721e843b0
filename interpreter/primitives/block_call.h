#pragma once

#include "interpreter/machine/places.h"
#include "interpreter/machine/scheduler.h"

namespace windfall {

// What a primitive is handed: its arguments, in the order of the block's English label, and the run.
class BlockCall {
public:
    BlockCall(RunState& run, const Outputs& outputs, Pacer& pacer, Thread& thread, const Places& places)
        : run(run), world(run.world), target(run.world.target(thread.target)), thread(thread),
          outputs(outputs), pacer(pacer), m_places(places)
    {
    }

    const Value& value(int argument) const { return m_places.value(m_arguments[argument]); }
    double number(int argument) const { return value(argument).toNumber(); }
    QString text(int argument) const { return value(argument).toText(); }
    // Whether the argument is exactly this text, as a menu's choice is.
    bool is(int argument, QStringView choice) const { return value(argument).isWord(choice); }
    // For a LIST field.
    ValueList& list(int argument) const { return m_places.list(m_arguments[argument]); }
    // For a VARIABLE or LIST field: the sprite that owns it, and its place among that sprite's.
    std::pair<const Sprite&, int> declaration(int argument) const
    {
        const Operand operand = m_arguments[argument];
        return {world.spriteOf(operand.isOfStage() ? world.stage() : target), operand.index()};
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
    friend class Evaluator;

    const Places& m_places;
    const Operand* m_arguments = nullptr;
};

} // namespace windfall
