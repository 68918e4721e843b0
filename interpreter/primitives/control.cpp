// Loops, `if` and `stop this script` are statements: see compiler/compiler.cpp.

#include "interpreter/machine/run_limits.h"
#include "interpreter/primitives/categories.h"

namespace windfall {
namespace {

// It yields once and asks for a redraw, even for 0 seconds.
Flow waitSeconds(BlockCall& call)
{
    if (!call.beginWait(1000 * call.number(0)))
        return call.isWaitOver() ? Flow::Next : Flow::Retry;
    call.world.requestRedraw();
    return Flow::Retry;
}

Flow stopScripts(BlockCall& call)
{
    if (call.is(0, u"all")) {
        call.scheduler().stopAll();
        return Flow::Stop;
    }
    if (call.is(0, u"other scripts in sprite") || call.is(0, u"other scripts in stage"))
        call.scheduler().stopScriptsOf(call.target.id, call.thread.id);
    return Flow::Next;
}

void createClone(BlockCall& call)
{
    const Target* parent = call.is(0, u"_myself_") ? &call.target : call.world.spriteNamed(call.text(0));
    if (!parent || !allowsClone(call.run, *parent))
        return;
    if (const Target* clone = call.world.makeClone(*parent)) {
        countClone(call.run, *clone);
        call.scheduler().startHats(QStringLiteral("control_start_as_clone"), std::nullopt, clone->id);
    }
}

Flow deleteThisClone(BlockCall& call)
{
    if (!call.target.isClone)
        return Flow::Next;
    call.scheduler().deleteClone(call.target);
    return Flow::Stop;
}

} // namespace

void registerControl(Primitives& primitives)
{
    primitives.addCommand("control_wait", waitSeconds);
    primitives.addCommand("control_wait_until", [](BlockCall& call) {
        return call.value(0).toBoolean() ? Flow::Next : Flow::Retry;
    });
    primitives.addCommand("control_stop", stopScripts);

    primitives.addHat("control_start_as_clone", Primitives::WhileRunning::Ignore);
    primitives.addCommand("control_create_clone_of", createClone);
    primitives.addCommand("control_delete_this_clone", deleteThisClone);

    primitives.addReporter("control_get_counter", [](BlockCall& call) { return call.run.counter; });
    primitives.addCommand("control_incr_counter", [](BlockCall& call) { ++call.run.counter; });
    primitives.addCommand("control_clear_counter", [](BlockCall& call) { call.run.counter = 0; });
}

} // namespace windfall
