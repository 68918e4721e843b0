#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

bool onlyPlaces(const Node& node)
{
    return !node.isLive || node.isInSlot || node.variable || node.is(u"event_whenflagclicked")
           || (node.block->opcode.startsWith(u"motion_") && !node.isWait());
}

bool runsOnce(const Node* node)
{
    return !node->parent && node->top->is(u"event_whenflagclicked");
}

} // namespace

void findNoLoop(Inquiry& inquiry)
{
    for (const VariableUse* velocity : inquiry.velocities()) {
        if (std::ranges::all_of(velocity->moves + velocity->writes, runsOnce)
            && velocity->moves.size() == 1) {
            return inquiry.advise(
                *velocity->moves.first(),
                QT_TRANSLATE_NOOP(
                    "Coach",
                    "%1 moves by \"%2\" only once, in the first frame. What would make it go on moving?"),
                {velocity->name});
        }
    }
    const std::deque<Node>& nodes = inquiry.outline().nodes();
    const auto last = std::find_if(nodes.rbegin(), nodes.rend(),
                                   [](const Node& node) { return node.isLive && node.isMove(); });
    if (last != nodes.rend() && std::ranges::all_of(nodes, onlyPlaces))
        inquiry.advise(*last, QT_TRANSLATE_NOOP("Coach",
                                                "All the blocks of %1 are done in the first frame, so nobody "
                                                "sees it move. What would make it take step after step?"));
}

} // namespace windfall::coach
