#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

// Gravity changes a velocity in every round, where a score changes only now and then.
bool changesEveryRound(const Node* write)
{
    if (!write->buildsOnItself() || dependsOnInput(*write))
        return false;
    const Nodes around = blocksAround(*write);
    const auto loop = std::ranges::find_if(around, &Node::isLoop);
    return loop != around.end() && std::ranges::none_of((*loop)->inMouths, &Node::isWait);
}

bool fallsBesideFixedStep(const Node& write)
{
    const auto isFixedFall = [](const Node* other) {
        return other->is(u"motion_changeyby") && other->typedNumber(u"DY");
    };
    return write.parent && write.parent->isLoop() && write.typedNumber(u"VALUE").value_or(0) < 0
           && std::ranges::any_of(write.parent->inMouths, isFixedFall);
}

} // namespace

void findVelocityUnused(Inquiry& inquiry)
{
    for (const VariableUse& variable : inquiry.outline().variables()) {
        const auto write = std::ranges::find_if(variable.writes, changesEveryRound);
        if (write == variable.writes.end() || !variable.moves.isEmpty() || variable.isReadByName
            || !inquiry.run().hasRun(**write))
            continue;
        const auto isUse = [&](const Node* read) { return read->statement().variable != &variable; };
        const auto use = std::ranges::find_if(variable.reads, isUse);
        if (use == variable.reads.end() && (variable.isNamedLikeVelocity() || fallsBesideFixedStep(**write)))
            inquiry.advise(
                **write,
                QT_TRANSLATE_NOOP(
                    "Coach",
                    "%1 keeps changing \"%2\", but no block moves by it. Which block should use it?"),
                {variable.name});
        else if (use != variable.reads.end() && variable.isNamedLikeVelocity()
                 && (*use)->parent->isAnyOf({u"motion_sety", u"motion_setx"})
                 && std::ranges::count_if(variable.reads, isUse) == 1)
            inquiry.advise(*(*use)->parent,
                           QT_TRANSLATE_NOOP("Coach", "%1 uses \"%2\" as a place to be. Is a velocity a "
                                                      "place, or how far to move in each frame?"),
                           {variable.name});
    }
}

} // namespace windfall::coach
