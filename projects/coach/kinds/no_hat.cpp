#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

bool isLoopedMove(const Node* node)
{
    return node->isMove() && std::ranges::any_of(blocksAround(*node), &Node::isLoop);
}

// Spare blocks lie about in most projects. They matter only if they do what the sprite lacks.
bool isMissed(const Node& node, const Nodes& live)
{
    if (node.variable && node.buildsOnItself() && node.parent)
        return !node.variable->moves.isEmpty() && !node.variable->isVelocity();
    return (isLoopedMove(&node) || (node.isMove() && node.top->is(u"procedures_definition")))
           && std::ranges::none_of(live, &Node::isStepMove) && std::ranges::none_of(live, isLoopedMove);
}

} // namespace

void findNoHat(Inquiry& inquiry)
{
    const Outline& outline = inquiry.outline();
    if (outline.nodes().empty())
        return inquiry.adviseOnProject(QT_TRANSLATE_NOOP(
            "Coach", "There are no scripts yet, so nothing happens. Which block could start one?"));
    const auto doesSomething = [](const Node& node) { return node.isLive && node.top != &node; };
    const bool isAllLoose = std::ranges::none_of(outline.nodes(), doesSomething);
    for (const Node& node : outline.nodes()) {
        if (node.isLive || node.isInSlot || node.is(u"procedures_definition"))
            continue;
        const Nodes& live = outline.liveIn(node.sprite);
        const bool waitsUnderBareHat = live.size() == 1 && node.top->next;
        const bool isSeen = inquiry.run().at(inquiry.run().lastFrame(), node.sprite).pose.visible;
        if (!isAllLoose && !waitsUnderBareHat && !(isSeen && isMissed(node, live)))
            continue;
        if (const std::optional<Procedure>& procedure = node.top->block->procedure;
            procedure && node.top->is(u"procedures_definition"))
            return inquiry.advise(
                *node.top,
                QT_TRANSLATE_NOOP(
                    "Coach",
                    "%1 has a block of its own called \"%2\", but no script uses it. Where should it run?"),
                {procedure->code.section(u'%', 0, 0)});
        return inquiry.advise(
            *node.top, QT_TRANSLATE_NOOP("Coach", "These blocks of %1 never run, because there is no hat "
                                                  "block on top of them. What should start them?"));
    }
}

} // namespace windfall::coach
