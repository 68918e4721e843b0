#include "interpreter/used_keys.h"
#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

constexpr double notTyped = std::numeric_limits<double>::quiet_NaN();

// Straight down, from the air onto a sprite that never moves.
void findGlidedFall(Inquiry& inquiry, int sprite, const Rehearsal& run)
{
    const QList<Step> moves = run.movesOf(sprite);
    for (const Step& glide : moves) {
        const QPointF end(glide.node->typedNumber(u"X").value_or(notTyped),
                          glide.node->typedNumber(u"Y").value_or(notTyped));
        if (!glide.node->is(u"motion_glidesecstoxy")
            || !(std::abs(end.x() - glide.from.x()) < 1 && end.y() < glide.from.y() - 40))
            continue;
        for (int ground = 1; ground < inquiry.project().sprites.size(); ++ground) {
            const auto touchesAt = [&](double rise) {
                return inquiry.wouldTouch(run, glide.frame, sprite, ground, end + QPointF(0, rise));
            };
            if (ground != sprite && inquiry.outline().liveIn(ground).isEmpty() && touchesAt(-6)
                && !touchesAt(25)) {
                return inquiry.advise(
                    *glide.node,
                    QT_TRANSLATE_NOOP("Coach", "%1 glides down to a fixed height at one speed, whether %2 is "
                                               "there or not. What does a real fall do, and what ends it?"),
                    {inquiry.nameOf(ground)}, {&run, glide.frame});
            }
        }
    }
}

void findFixedSpeeds(Inquiry& inquiry, const Node& loop)
{
    const auto speedOf = [](const Node* one) {
        return one && one->isLoop() && one->inMouths.size() == 1
                   ? -one->inMouths.first()->typedNumber(u"DY").value_or(0)
                   : 0;
    };
    const double slow = speedOf(loop.previous);
    if (slow > 0 && speedOf(&loop) >= 2 * slow && speedOf(loop.previous->previous) == 0
        && std::ranges::any_of(loop.inSlots, &Node::isTouchTest) && inquiry.run().hasRun(loop)) {
        inquiry.advise(
            loop,
            QT_TRANSLATE_NOOP("Coach", "%1 falls at %2 steps a frame, and then all at once at %3. Does a "
                                       "real fall have two speeds?"),
            {roundedText(slow), roundedText(speedOf(&loop))},
            {&inquiry.run(), std::min(inquiry.run().firstFrames.value(&loop), inquiry.run().lastFrame())});
    }
}

void findFallInOneFrame(Inquiry& inquiry, int sprite)
{
    constexpr qsizetype manySteps = 30;
    const Rehearsal& run = inquiry.run();
    const QList<Step> moves = run.movesOf(sprite);
    if (moves.size() < manySteps)
        return;
    const Step& last = moves.last();
    const auto isOfFall = [&](const Step& step) {
        return step.node == last.node && step.frame == last.frame && step.shift().y() < 0;
    };
    const auto isOtherMove = [&](const Node* node) { return node->isStepMove() && node != last.node; };
    if (std::ranges::count_if(moves, isOfFall) >= moves.size() - 2 && run.at(last.frame, sprite).pose.visible
        && std::ranges::none_of(inquiry.outline().liveIn(sprite), isOtherMove)
        && inquiry.groundAt(run, last.frame, sprite, last.to))
        inquiry.advise(
            *last.node,
            QT_TRANSLATE_NOOP("Coach", "The whole fall of %1 happens in one frame, so nobody sees it. Which "
                                       "part should run without screen refresh, and which should not?"),
            {}, {&run, last.frame});
}

// The jump ends where it began, but its last step is far longer than the others.
void findSnap(Inquiry& inquiry, int sprite, const Rehearsal& run)
{
    constexpr double longestSnap = 45;
    QList<Step> moves = run.movesOf(sprite);
    moves.removeIf(
        [](const Step& step) { return step.frame < Inquiry::keyFrame || lengthOf(step.shift()) < 1e-6; });
    if (moves.size() < 10 || lengthOf(moves.last().to - moves.first().from) > 1
        || moves.last().frame > run.lastFrame() - 5)
        return;
    const Step snap = moves.takeLast();
    const double usual = lengthOf(
        std::ranges::max(moves, {}, [](const Step& step) { return lengthOf(step.shift()); }).shift());
    const double length = lengthOf(snap.shift());
    if (length > std::max(5.0, 3 * usual) && length < longestSnap && !dependsOnTouch(*snap.node)) {
        inquiry.advise(*snap.node,
                       QT_TRANSLATE_NOOP(
                           "Coach", "The jump of %1 ends with a snap of %2 steps, where no other step is "
                                    "longer than %3. Do its steps up and its steps down add up to the same?"),
                       {roundedText(length), roundedText(usual)}, {&run, snap.frame});
    }
}

} // namespace

void findSuddenMotion(Inquiry& inquiry)
{
    const QString keyBefore =
        keysUsedBy(inquiry.project()).contains(u"right arrow") ? QStringLiteral("right arrow") : QString();
    for (const int sprite : inquiry.sprites()) {
        const Nodes& live = inquiry.outline().liveIn(sprite);
        findGlidedFall(inquiry, sprite, inquiry.run());
        findFallInOneFrame(inquiry, sprite);
        for (const Node* node : live)
            findFixedSpeeds(inquiry, *node);
        for (const QString& key : inquiry.hasMoves(sprite) ? inquiry.jumpKeys() : QStringList()) {
            const Rehearsal& run = inquiry.runWithKey(key, 2, keyBefore);
            findSnap(inquiry, sprite, run);
            findGlidedFall(inquiry, sprite, run);
        }
    }
}

} // namespace windfall::coach
