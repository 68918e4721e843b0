#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {

void findNeverReset(Inquiry& inquiry)
{
    const Rehearsal& run = inquiry.run();
    for (const VariableUse* velocity : inquiry.velocities()) {
        QList<Step> writes = run.writesOf(*velocity);
        if (velocity->owner != 0) // A clone's goes with the clone.
            writes.removeIf([](const Step& step) { return step.clone != 0; });
        if (writes.isEmpty())
            continue;
        // Another script under the flag may get its turn just after the first change.
        const Step& first = writes.first();
        const bool isReset = std::ranges::any_of(writes, [&](const Step& step) {
            return step.frame <= first.frame + 1 && !step.node->buildsOnItself()
                   && (step.node == first.node || !dependsOnTouch(*step.node));
        });
        const bool hasMoved =
            std::ranges::any_of(velocity->moves, [&](const Node* move) { return run.hasRun(*move); });
        const double left = writes.last().after;
        if (isReset || !hasMoved || !(std::abs(left - first.before) > 0.25) || !std::isfinite(left))
            continue;
        inquiry.advise(*first.node,
                       QT_TRANSLATE_NOOP(
                           "Coach", "This run begins with \"%2\" at %3 and ends with it at %4, and the next "
                                    "green flag will begin there. What should %1 do with it at the start?"),
                       {velocity->name, roundedText(first.before), roundedText(left)},
                       {&run, writes.last().frame, velocity});
    }
}

} // namespace windfall::coach
