#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

bool isJump(const Node* write)
{
    return !write->buildsOnItself() && write->typedNumber(u"VALUE") != 0 && dependsOnInput(*write);
}

// A double jump is a feature, and so is a bird that never stands.
void examineJumps(Inquiry& inquiry, const Rehearsal& run, const VariableUse& velocity)
{
    constexpr int tooMany = 3;
    constexpr QPointF justBelow(0, -3);
    QList<Step> jumps = run.writesOf(velocity);
    jumps.removeIf([](const Step& step) {
        return step.frame < Inquiry::keyFrame || step.clone != 0 || !isJump(step.node);
    });
    if (jumps.size() <= tooMany || jumps.first().node->sprite == 0)
        return;
    const int sprite = jumps.first().node->sprite;
    const QPointF rest = run.at(Inquiry::keyFrame - 1, sprite).place();
    const Node* ground = inquiry.groundAt(run, Inquiry::keyFrame - 1, sprite, rest + justBelow);
    if (!ground || lengthOf(rest - run.at(Inquiry::keyFrame - 8, sprite).place()) > 2)
        return;
    int inAir = 0;
    for (const Step& jump : std::as_const(jumps)) {
        const bool isHigh = jump.from.y() > rest.y() + 30
                            && !inquiry.wouldTouch(run, jump.frame, *ground, jump.from + justBelow);
        inAir = isHigh ? inAir + 1 : 0;
        if (inAir == tooMany) {
            return inquiry.advise(
                *jump.node,
                QT_TRANSLATE_NOOP("Coach", "While the key is held, %1 jumps again and again in mid-air, so "
                                           "it can fly. What has to be true before a real jump?"),
                {}, {&run, jump.frame, &velocity});
        }
    }
}

} // namespace

void findJumpsInAir(Inquiry& inquiry)
{
    for (const VariableUse* velocity : inquiry.velocities()) {
        for (const QString& key :
             std::ranges::any_of(velocity->writes, isJump) ? inquiry.jumpKeys() : QStringList())
            examineJumps(inquiry, inquiry.runWithKey(key, 120), *velocity);
    }
}

} // namespace windfall::coach
