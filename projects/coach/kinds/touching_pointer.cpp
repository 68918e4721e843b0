#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

bool isPointerTest(const Node* node)
{
    return node->typed(u"TOUCHINGOBJECTMENU") == u"_mouse_";
}

bool usesMouseOtherwise(const Node* node)
{
    return node->isAnyOf({u"sensing_mousedown", u"sensing_mousex", u"sensing_mousey"});
}

} // namespace

// The menu's first choice is the pointer. It is a slip if it is all that could stop a fall.
void findTouchingPointer(Inquiry& inquiry)
{
    const Rehearsal& run = inquiry.run();
    for (const int sprite : inquiry.sprites()) {
        const Nodes& live = inquiry.outline().liveIn(sprite);
        const auto test = std::ranges::find_if(live, isPointerTest);
        if (test == live.end() || !inquiry.groundTestsOf(sprite).isEmpty()
            || std::ranges::any_of(live, usesMouseOtherwise))
            continue;
        // The pointer rests in the middle of the stage, where it may stop the fall in mid-air.
        const QList<Step> moves = run.movesOf(sprite);
        const auto isFall = [](const Step& step) {
            return step.node->isStepMove() && step.shift().y() < 0 && !dependsOnInput(*step.node);
        };
        const Node& asker = (*test)->statement();
        const bool decidesFall = asker.isLoop() || std::ranges::any_of(asker.inMouths, [](const Node* inner) {
                                     return inner->isStepMove() || inner->is(u"control_stop")
                                            || (inner->variable && inner->variable->isVelocity());
                                 });
        const bool wouldFall = std::ranges::any_of(asker.inMouths, [](const Node* inner) {
            return inner->typedNumber(u"DY") < 0 && inner->is(u"motion_changeyby");
        });
        if (decidesFall && (wouldFall || std::ranges::any_of(moves, isFall)))
            inquiry.advise(**test,
                           QT_TRANSLATE_NOOP(
                               "Coach",
                               "%1 asks whether it is touching the mouse-pointer, and nothing else can stop "
                               "its fall. What should it land on? Look at the little menu in this block."));
    }
}

} // namespace windfall::coach
