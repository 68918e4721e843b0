#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

// A bounce that is still inside in the next frame is turned round again.
void findRattling(Inquiry& inquiry, const VariableUse& velocity)
{
    constexpr double fast = 3;
    const Rehearsal& run = inquiry.run();
    std::optional<Step> first;
    int inRow = 0;
    for (const Step& step : run.writesOf(velocity)) {
        if (step.clone != 0 || step.node->sprite == 0 || !step.node->buildsOnItself()
            || step.before * step.after >= 0 || !dependsOnTouch(*step.node))
            continue;
        if (!first || step.frame != first->frame + ++inRow)
            std::tie(first, inRow) = std::pair(step, 0);
        const Node* ground = inRow == 3 && std::abs(first->before) > fast
                                 ? inquiry.groundAt(run, step.frame, step.node->sprite,
                                                    run.at(step.frame, step.node->sprite).place())
                                 : nullptr;
        if (ground) {
            return inquiry.advise(
                *step.node,
                QT_TRANSLATE_NOOP("Coach", "%1 is still inside %2 in the frame after its bounce, so \"%3\" "
                                           "is turned round again and again. How could it get out first?"),
                {inquiry.nameTestedBy(*ground), velocity.name}, {&run, first->frame + 1, &velocity});
        }
    }
}

// The landing stops it, but gravity moves it on before the next look.
void findSinking(Inquiry& inquiry, const VariableUse& velocity)
{
    constexpr int framesInRow = 12;
    const Rehearsal& run = inquiry.run();
    Step last;
    int inRow = 0;
    for (const Step& step : run.writesOf(velocity)) {
        if (step.clone != 0 || step.node->sprite == 0 || step.after != 0 || step.frame < 2
            || !dependsOnTouch(*step.node))
            continue;
        const int sprite = step.node->sprite;
        inRow =
            step.frame == std::exchange(last, step).frame + 1 && run.shiftIn(step.frame, sprite).y() < -0.05
                ? inRow + 1
                : 0;
        if (const Node* ground =
                inRow == framesInRow ? inquiry.groundAt(run, step.frame, sprite, step.to) : nullptr) {
            return inquiry.advise(
                *step.node,
                QT_TRANSLATE_NOOP("Coach",
                                  "%1 sinks slowly into %2. This block stops it, but in every frame gravity "
                                  "moves it down a little again. What could push it back out?"),
                {inquiry.nameTestedBy(*ground)}, {&run, step.frame, &velocity});
        }
    }
}

void findIdleClimb(Inquiry& inquiry, const Node& loop)
{
    const Rehearsal& run = inquiry.run();
    const Node* test = loop.is(u"control_repeat_until") ? loop.reporterIn(u"CONDITION") : nullptr;
    const auto climbs = [&](const Node* inner) {
        return inner->typedNumber(u"DY").value_or(0) > 0 && !run.hasRun(*inner);
    };
    if (test && test->isTouchTest() && run.hasRun(loop) && dependsOnTouch(loop)
        && std::ranges::any_of(loop.inMouths, climbs)) {
        inquiry.advise(
            loop,
            QT_TRANSLATE_NOOP("Coach", "%1 should climb out here, but it repeats until it touches %2, and it "
                                       "is touching already. When should the climbing stop?"),
            {inquiry.nameTestedBy(*test)}, {&run, std::min(run.firstFrames.value(&loop), run.lastFrame())});
    }
}

} // namespace

void findStuckInGround(Inquiry& inquiry)
{
    for (const VariableUse* velocity : inquiry.velocities()) {
        findRattling(inquiry, *velocity);
        findSinking(inquiry, *velocity);
    }
    for (const Node& node : inquiry.outline().nodes())
        findIdleClimb(inquiry, node);
}

} // namespace windfall::coach
