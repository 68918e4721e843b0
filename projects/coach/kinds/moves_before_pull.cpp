#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

bool looksAtPlace(const Node* part)
{
    return part->isAnyOf({u"sensing_distanceto", u"motion_xposition", u"motion_yposition"})
           || (part->variable && part->variable->isPlace);
}

// Whether the block works out, from where the sprite is, something that `change` uses.
bool feeds(const Node& block, const Node& change, int depth = 0)
{
    constexpr int deepest = 3;
    if (!block.is(u"data_setvariableto") || !block.variable || !change.reads(*block.variable)
        || block.buildsOnItself())
        return false;
    if (std::ranges::any_of(block.inSlots, looksAtPlace))
        return true;
    for (const Node* before = block.previous; before && depth < deepest; before = before->previous) {
        if (feeds(*before, block, depth + 1))
            return true;
    }
    return false;
}

// Going back from the change, and round the loop if need be, a move comes before the pull does.
const Node* moveSincePull(const Node& change)
{
    const Node* last = &change;
    while (last->next)
        last = last->next;
    const auto before = [&](const Node* block) { return block->previous ? block->previous : last; };
    const Node* move = nullptr;
    for (const Node* block = before(&change); block != &change; block = before(block)) {
        if (feeds(*block, change))
            return move;
        if (change.variable->moves.contains(block))
            move = block;
    }
    return nullptr;
}

} // namespace

void findMovesBeforePull(Inquiry& inquiry)
{
    for (const VariableUse* velocity : inquiry.velocities()) {
        for (const Node* change : velocity->writes) {
            if (!change->buildsOnItself() || !inquiry.run().hasRun(*change) || dependsOnTouch(*change))
                continue;
            if (const Node* move = moveSincePull(*change)) {
                inquiry.advise(
                    *move,
                    QT_TRANSLATE_NOOP(
                        "Coach",
                        "%1 works out the pull, then moves, and only then changes \"%2\". So every step uses "
                        "an old velocity, and lands a little too far out. Which order would be better?"),
                    {velocity->name}, {&inquiry.run(), inquiry.run().lastFrame()});
            }
        }
    }
}

} // namespace windfall::coach
