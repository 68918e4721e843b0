#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {

// A speed that grows as a game goes on has not yet moved a sprite that waits for its keys.
void findSpeedBuildsAtRest(Inquiry& inquiry)
{
    constexpr int longRest = 25;
    const Rehearsal& run = inquiry.run();
    for (const VariableUse* velocity : inquiry.velocities()) {
        const auto move = std::ranges::find_if(velocity->moves, [&](const Node* one) {
            return one->sprite > 0 && run.hasRun(*one) && !dependsOnInput(*one);
        });
        QList<Step> writes = run.writesOf(*velocity);
        if (move == velocity->moves.end() || writes.isEmpty() || std::ranges::any_of(writes, &Step::clone))
            continue;
        const int sprite = (*move)->sprite;
        const auto placeAt = [&](int frame) {
            return (*move)->is(u"motion_changexby") ? run.at(frame, sprite).pose.x
                                                    : run.at(frame, sprite).pose.y;
        };
        const bool hasGround = !inquiry.groundTestsOf(sprite).isEmpty();
        // The value at the end of each frame.
        QMap<int, Step> values;
        for (const Step& step : std::as_const(writes))
            values.insert(step.frame, step);
        Step start = values.first();
        Step last = start;
        for (const Step& step : std::as_const(values)) {
            const bool grows = std::abs(step.after) > std::abs(last.after) + 1e-3
                               && !dependsOnInput(*step.node) && step.frame - last.frame <= 2;
            // What has rolled along the ground to the side of the stage has left the story.
            const bool hasRolledAway = run.at(step.frame, sprite).isXHeld && hasGround;
            if (!grows || hasRolledAway || std::abs(placeAt(step.frame) - placeAt(start.frame)) > 1.01)
                start = step;
            last = step;
            if (step.frame - start.frame >= longRest && std::abs(step.after) > std::abs(start.after) + 2
                && run.at(step.frame, sprite).pose.visible
                && (!(*move)->is(u"motion_movesteps") || run.shiftIn(step.frame, sprite).isNull())) {
                inquiry.advise(
                    *step.node,
                    QT_TRANSLATE_NOOP("Coach",
                                      "%2 stands still, but \"%3\" keeps growing, from %4 to %5 in less than "
                                      "a second. What should a velocity be while something stands?"),
                    {inquiry.nameOf(sprite), velocity->name, roundedText(start.after),
                     roundedText(step.after)},
                    {&run, step.frame, velocity});
                break;
            }
        }
    }
}

} // namespace windfall::coach
