#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

bool canStop(const Node& block)
{
    return block.is(u"control_stop")
           || std::ranges::any_of(block.inMouths, [](const Node* inner) { return canStop(*inner); });
}

// Whether the script under this hat or definition ends in a `forever` that nothing leaves.
bool neverReturns(const Node* top)
{
    const Node* last = top;
    for (; last && last->next; last = last->next) {
        if (canStop(*last))
            return false;
    }
    return last && last->is(u"control_forever") && !canStop(*last);
}

// What it asks about is set once at most, and only to a typed number before it began to wait.
bool asksAboutConstants(const Node& loop, const Inquiry& inquiry)
{
    const Rehearsal& run = inquiry.run();
    const auto isConstant = [&](const Node* part) {
        if (!part->variable)
            return part->block->opcode.startsWith(u"operator_") && !part->is(u"operator_random");
        const QString& id =
            inquiry.project().sprites[part->variable->owner].variables[part->variable->index].id;
        const bool hasSlider = std::ranges::any_of(inquiry.project().monitors, [&](const Monitor& monitor) {
            return monitor.id == id && monitor.mode == Monitor::Mode::Slider;
        });
        return !hasSlider && std::ranges::all_of(part->variable->writes, [&](const Node* write) {
            return !write->buildsOnItself() && !write->parent && write->top->is(u"event_whenflagclicked")
                   && run.hasRun(*write);
        });
    };
    return std::ranges::all_of(loop.inSlots, isConstant);
}

// Nothing moves while it waits to touch something.
bool waitsInVain(const Node& loop, const Inquiry& inquiry)
{
    const Node* test = loop.reporterIn(u"CONDITION");
    const int other = test ? inquiry.spriteTestedBy(*test) : -1;
    const auto isMoveElsewhere = [&](const Node* node) {
        return node->isMove() && (node->top != loop.top || node->parent == &loop);
    };
    return other > 0 && !inquiry.hasMoves(other)
           && std::ranges::none_of(inquiry.outline().liveIn(loop.sprite), isMoveElsewhere)
           && !inquiry.project().sprites[loop.sprite].pose.draggable
           && inquiry.run().lastMoveOf(loop.sprite) == 0;
}

} // namespace

void findAfterEndlessLoop(Inquiry& inquiry)
{
    const Outline& outline = inquiry.outline();
    const Rehearsal& run = inquiry.run();
    for (const Node& node : outline.nodes()) {
        if (!node.isLive || !node.next)
            continue;
        if (neverReturns(outline.definitionOf(node))
            || (node.is(u"event_broadcastandwait")
                && std::ranges::any_of(outline.receiversOf(node), neverReturns)))
            inquiry.advise(*node.next,
                           QT_TRANSLATE_NOOP(
                               "Coach", "%1 never gets to this block, because the block above it starts a "
                                        "\"forever\" and waits for it to end. Should they be two scripts?"));
        if (!node.isAnyOf({u"control_repeat_until", u"control_wait_until"}) || !run.hasRun(node)
            || run.hasRun(*node.next) || run.lastFrame() < 30 || canStop(node))
            continue;
        if (waitsInVain(node, inquiry))
            inquiry.advise(
                node,
                QT_TRANSLATE_NOOP("Coach", "%1 waits here until it touches %2, but nothing moves it while it "
                                           "waits. Should a block from below be inside the loop?"),
                {inquiry.nameTestedBy(*node.reporterIn(u"CONDITION"))});
        else if (asksAboutConstants(node, inquiry))
            inquiry.advise(node,
                           QT_TRANSLATE_NOOP("Coach", "%1 never gets past this block, because nothing can "
                                                      "make its question come true. What should end it?"));
    }
}

} // namespace windfall::coach
