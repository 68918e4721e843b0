#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

bool isUnconditionalReset(const Node& write)
{
    return !write.buildsOnItself() && write.typedNumber(u"VALUE")
           && std::ranges::none_of(blocksAround(write), [](const Node* outer) {
                  return outer->isAnyOf({u"control_if", u"control_if_else"});
              });
}

} // namespace

// A sprite that stands has its velocity set to 0 in every frame too, so it must be on its way.
void findVelocityReset(Inquiry& inquiry)
{
    constexpr int roundsInRow = 8;
    for (const VariableUse* velocity : inquiry.velocities()) {
        struct Streak {
            Step last;
            int rounds = 0;
        };
        QHash<int, Streak> streaks; // By clone.
        for (const Step& step : inquiry.run().writesOf(*velocity)) {
            Streak& streak = streaks[step.clone];
            if (step.node->buildsOnItself() || !isUnconditionalReset(*step.node))
                continue;
            const bool undoesChange = streak.last.node == step.node && step.frame - streak.last.frame <= 2
                                      && step.before != step.after && step.from != streak.last.from;
            streak = {step, undoesChange ? streak.rounds + 1 : 0};
            if (streak.rounds < roundsInRow)
                continue;
            if (std::ranges::none_of(velocity->writes, [](const Node* write) {
                    return write->buildsOnItself() && dependsOnInput(*write);
                }))
                inquiry.advise(
                    *step.node,
                    QT_TRANSLATE_NOOP("Coach", "%1 sets \"%2\" back to %3 in every round of the loop, so it "
                                               "can never build up. When should that happen?"),
                    {velocity->name, roundedText(step.after)}, {&inquiry.run(), step.frame, velocity});
            break;
        }
    }
}

} // namespace windfall::coach
