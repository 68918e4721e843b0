#include "interpreter/primitives/block_call.h"
#include "projects/classroom/checks/examination.h"
#include "projects/classroom/checks/ready_made/ready_made.h"
#include "projects/classroom/checks/silhouette.h"

namespace windfall {
namespace {

using CheckCommand = Flow (*)(BlockCall&, Examination&);

// Lets one more frame pass, unless the block has had as many as it asked for. Says whether it did.
bool takeFrame(BlockCall& call, Examination& exam, double frames)
{
    const auto now = double(exam.running().frame());
    double& lastFrame = call.thread.wait.lengthMs;
    call.beginWait(now + std::round(frames));
    if (now >= lastFrame)
        return false;
    exam.runFrame();
    return true;
}

// The arguments of an expectation are its text, its condition and its frames.
Flow expectNow(BlockCall& call, Examination& exam)
{
    exam.noteExpectation();
    if (!call.value(1).toBoolean())
        exam.miss({call.text(0)});
    return Flow::Next;
}

Flow expectEventually(BlockCall& call, Examination& exam)
{
    if (call.value(1).toBoolean())
        return expectNow(call, exam);
    exam.widenRange(!call.thread.wait.hasBegun);
    if (takeFrame(call, exam, call.number(2)))
        return Flow::Retry;
    exam.observeRange();
    return expectNow(call, exam);
}

template <bool Wanted>
Flow expectThroughout(BlockCall& call, Examination& exam)
{
    exam.noteExpectation();
    if (call.value(1).toBoolean() != Wanted)
        exam.miss({call.text(0)});
    return !exam.isOver() && takeFrame(call, exam, call.number(2)) ? Flow::Retry : Flow::Next;
}

Flow letFramesPass(BlockCall& call, Examination& exam)
{
    for (auto left = qint64(std::clamp(std::round(call.number(0)), 0.0, 1e9)); left > 0 && !exam.isOver();
         --left)
        exam.runFrame();
    return Flow::Next;
}

Flow letFramesPassUntil(BlockCall& call, Examination& exam)
{
    return !call.value(1).toBoolean() && takeFrame(call, exam, call.number(0)) ? Flow::Retry : Flow::Next;
}

Flow putSprite(BlockCall& call, Examination& exam)
{
    exam.put(call.text(0), {call.number(1), call.number(2)});
    return Flow::Next;
}

Flow clickSprite(BlockCall& call, Examination& exam)
{
    Trial& trial = exam.running();
    if (const Target* target = exam.subject(call.text(0))) {
        const QPointF middle = Silhouette(trial.world(), *target).middle();
        trial.apply(MouseChange{middle, true});
        exam.runFrame();
        trial.apply(MouseChange{middle, false});
    }
    return Flow::Next;
}

} // namespace

void registerCheckCommands(Primitives& primitives, Examination& examination)
{
    const auto add = [&](const char* opcode, auto command) {
        primitives.addCommand(opcode, [&examination, command](BlockCall& call) {
            Flow flow = Flow::Next;
            if (examination.isOver())
                return Flow::Stop;
            if constexpr (std::is_convertible_v<decltype(command), CheckCommand>)
                flow = command(call, examination);
            else
                command(call, examination);
            if (examination.isOver())
                return Flow::Stop;
            examination.forgetObservations();
            return flow;
        });
    };
    add("checks_expectNow", expectNow);
    add("checks_expectEventually", expectEventually);
    add("checks_expectAlways", expectThroughout<true>);
    add("checks_expectNever", expectThroughout<false>);
    add("checks_pass", letFramesPass);
    add("checks_passUntil", letFramesPassUntil);
    add("checks_put", putSprite);
    add("checks_setUp",
        [](BlockCall& call, Examination& exam) { exam.setUp(call.text(0), call.text(1), call.number(2)); });
    add("checks_setVariable",
        [](BlockCall& call, Examination& exam) { exam.setVariable(call.text(0), call.number(1)); });
    add("checks_awaitMotion", [](BlockCall& call, Examination& exam) {
        exam.noteExpectation();
        if (!exam.awaitMotion(call.text(0)))
            exam.missMotion(call.text(0));
    });
    for (const ReadyMadeCheck& check : readyMadeChecks()) {
        add(check.opcode, [run = check.run](BlockCall& call, Examination& exam) {
            exam.noteExpectation();
            run(call, exam);
        });
    }
    add("checks_click", clickSprite);
    add("checks_hint", [](BlockCall& call, Examination& exam) { exam.addHint(call.text(0)); });
    add("checks_restart", [](BlockCall&, Examination& exam) { exam.startFreshRun(); });
    add("checks_flag", [](BlockCall&, Examination& exam) { exam.running().clickFlagAgain(); });
    add("checks_holdKey",
        [](BlockCall& call, Examination& exam) { exam.running().setKey(call.text(0), true); });
    add("checks_releaseKey",
        [](BlockCall& call, Examination& exam) { exam.running().setKey(call.text(0), false); });
    add("checks_answer",
        [](BlockCall& call, Examination& exam) { exam.running().apply(Answer{call.text(0)}); });
}

} // namespace windfall
