#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

// After a wait, one look may be just what is meant. So may one look at what a walk has ended on.
bool followsDelay(const Node& statement, bool countsLoops)
{
    for (const Node* before = statement.previous; before; before = before->previous) {
        if (before->isWait() || (countsLoops && (before->isLoop() || before->is(u"procedures_call"))))
            return true;
    }
    return statement.parent && followsDelay(*statement.parent, countsLoops);
}

bool runsOnceAtStart(const Node& statement, bool isOfInput, int depth = 0)
{
    constexpr int deepest = 4;
    for (const Node* outer = statement.parent; outer; outer = outer->parent) {
        if (outer->isLoop())
            return false;
    }
    const Node& top = *statement.top;
    if (followsDelay(statement, !isOfInput) || depth > deepest)
        return false;
    // A new clone may well look once at where it has been put.
    if (top.is(u"event_whenflagclicked") || (isOfInput && top.is(u"control_start_as_clone")))
        return top.is(u"event_whenflagclicked") || !statement.parent;
    return !top.starters.isEmpty() && std::ranges::all_of(top.starters, [&](const Node* starter) {
        return runsOnceAtStart(*starter, isOfInput, depth + 1);
    });
}

} // namespace

void findCheckedOnce(Inquiry& inquiry)
{
    for (const Node& test : inquiry.outline().nodes()) {
        const Node& asker = test.statement();
        if (!test.isLive || !(test.isInputTest() || test.isTouchTest())
            || !asker.isAnyOf({u"control_if", u"control_if_else"}) || asker.inMouths.isEmpty())
            continue;
        if (!runsOnceAtStart(asker, test.isInputTest())
            || (inquiry.outline().hasComputedBroadcast() && asker.top->is(u"event_whenbroadcastreceived")))
            continue;
        if (test.isInputTest())
            inquiry.advise(asker,
                           QT_TRANSLATE_NOOP("Coach", "%1 looks only once whether something is pressed, and "
                                                      "never again. What would make it keep on looking?"));
        else
            inquiry.advise(asker, QT_TRANSLATE_NOOP("Coach",
                                                    "%1 looks only once whether it is touching something, at "
                                                    "the very start. What would make it keep on looking?"));
    }
}

} // namespace windfall::coach
