#include "interpreter/primitives/categories.h"

namespace windfall {
namespace {

ThreadRange broadcast(BlockCall& call)
{
    return call.scheduler().startHats(QStringLiteral("event_whenbroadcastreceived"), call.text(0));
}

Value isGreaterThan(BlockCall& call)
{
    const QString what = call.value(0).toLowerText();
    return (what == u"timer" && call.run.timerSeconds() > call.number(1))
           || (what == u"loudness" && loudnessWithoutMicrophone > call.number(1));
}

} // namespace

Flow startAndWait(BlockCall& call, ThreadRange (*start)(BlockCall&))
{
    if (call.beginWait())
        call.thread.wait.threads = start(call);
    return call.scheduler().waitFor(call.thread.wait.threads);
}

void registerEvents(Primitives& primitives)
{
    using WhileRunning = Primitives::WhileRunning;
    primitives.addHat("event_whenflagclicked", WhileRunning::Restart);
    primitives.addHat("event_whenkeypressed", WhileRunning::Ignore);
    primitives.addHat("event_whenthisspriteclicked", WhileRunning::Restart);
    primitives.addHat("event_whenstageclicked", WhileRunning::Restart);
    primitives.addHat("event_whenbackdropswitchesto", WhileRunning::Restart);
    primitives.addHat("event_whenbroadcastreceived", WhileRunning::Restart);
    primitives.addEdgeHat("event_whentouchingobject", touchesObject);
    primitives.addEdgeHat("event_whengreaterthan", isGreaterThan);

    primitives.addCommand("event_broadcast", [](BlockCall& call) { broadcast(call); });
    primitives.addCommand("event_broadcastandwait",
                          [](BlockCall& call) { return startAndWait(call, broadcast); });
}

} // namespace windfall
