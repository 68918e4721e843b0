#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

void examinePush(Inquiry& inquiry, const Rehearsal& run, const VariableUse& velocity)
{
    const QList<Step> writes = run.writesOf(velocity);
    const auto push = std::ranges::find_if(writes, [](const Step& step) {
        return step.frame >= Inquiry::keyFrame && step.clone == 0
               && std::abs(step.after) > std::abs(step.before) + 2 && dependsOnInput(*step.node);
    });
    if (push == writes.end() || push->node->sprite == 0)
        return;
    const int sprite = push->node->sprite;
    for (int frame = push->frame; frame <= run.lastFrame(); ++frame) {
        if (lengthOf(run.at(frame, sprite).place() - push->to) > 2)
            return;
    }
    const auto wipe = std::find_if(push, writes.end(), [&](const Step& step) {
        return !step.node->buildsOnItself() && step.after == 0;
    });
    if (wipe != writes.end() && wipe->frame <= push->frame + 1) {
        inquiry.advise(*wipe->node,
                       QT_TRANSLATE_NOOP("Coach",
                                         "The key makes \"%2\" %3, but this block of %1 sets it to 0 again "
                                         "before anything has moved. Which of the two should come last?"),
                       {velocity.name, roundedText(push->after)}, {&run, wipe->frame, &velocity});
    }
}

} // namespace

void findJumpWiped(Inquiry& inquiry)
{
    for (const VariableUse* velocity : inquiry.velocities()) {
        for (const QString& key :
             std::ranges::any_of(velocity->writes, [](const Node* write) { return dependsOnInput(*write); })
                 ? inquiry.jumpKeys()
                 : QStringList())
            examinePush(inquiry, inquiry.runWithKey(key, 120), *velocity);
    }
}

} // namespace windfall::coach
