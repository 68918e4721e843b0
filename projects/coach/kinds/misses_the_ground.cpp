#include "interpreter/used_keys.h"
#include "projects/coach/kinds/kinds.h"
#include "sprites/drawing/picture.h"

namespace windfall::coach {
namespace {

constexpr int longRest = 20;

// A sprite without a move of its own that this one overlaps there, and is not the smaller of the two.
int sceneryAt(Inquiry& inquiry, int sprite, int frame, QPointF place)
{
    const Project& project = inquiry.project();
    const auto widthOf = [&](int index) {
        const Pose& pose = inquiry.run().at(frame, index).pose;
        return project.sprites[index].costumes[pose.costume].picture().size().width() * pose.size;
    };
    for (int other = 1; other < project.sprites.size(); ++other) {
        if (other != sprite && !inquiry.hasMoves(other) && widthOf(other) > 1.2 * widthOf(sprite)
            && inquiry.wouldTouch(inquiry.run(), frame, sprite, other, place))
            return other;
    }
    return -1;
}

void findFallWithoutEnd(Inquiry& inquiry, int sprite, const Step& last)
{
    const Rehearsal& run = inquiry.run();
    const int arrival = run.lastMoveOf(sprite);
    const Sighting& end = run.at(run.lastFrame(), sprite);
    if (!end.isYHeld || end.pose.y > 0 || arrival == 0 || run.lastFrame() - arrival < longRest)
        return;
    for (int frame = arrival; frame > std::max(1, arrival - 40); --frame) {
        if (const int ground = sceneryAt(inquiry, sprite, frame, run.at(frame, sprite).place()); ground > 0) {
            return inquiry.advise(
                *last.node,
                QT_TRANSLATE_NOOP("Coach", "%1 falls right through %2, and only the edge of the stage stops "
                                           "it. How could it find out that it has landed?"),
                {inquiry.nameOf(ground)}, {&run, frame});
        }
    }
}

void findFallToCentre(Inquiry& inquiry, int sprite, const Step& last)
{
    const Rehearsal& run = inquiry.run();
    const int planet = sceneryAt(inquiry, sprite, run.lastFrame(), last.to);
    const auto aimsAtIt = [&](const Node* node) { return node->typed(u"TOWARDS") == inquiry.nameOf(planet); };
    if (planet > 0 && std::ranges::any_of(inquiry.outline().liveIn(sprite), aimsAtIt)
        && lengthOf(last.to - run.at(run.lastFrame(), planet).place()) < 10)
        inquiry.advise(*last.node,
                       QT_TRANSLATE_NOOP("Coach", "%1 keeps moving towards the middle of %2, and ends up "
                                                  "inside it. When should it stop falling?"),
                       {inquiry.nameOf(planet)}, {&run, run.lastFrame()});
}

// It touched, stepped back, and stays there.
void findHovering(Inquiry& inquiry, int sprite, const QList<Step>& moves)
{
    constexpr double visibleGap = 2.5;
    const Rehearsal& run = inquiry.run();
    const Step& last = moves.last();
    const bool followsTouch =
        dependsOnTouch(*last.node)
        || (last.node->previous && std::ranges::any_of(last.node->previous->inSlots, &Node::isTouchTest));
    if (last.shift().y() <= 0 || !last.node->isStepMove() || !followsTouch
        || run.lastFrame() - last.frame < longRest)
        return;
    const Node* ground = inquiry.groundAt(run, last.frame, sprite, last.from);
    if (ground && !inquiry.wouldTouch(run, last.frame, *ground, last.to - QPointF(0, visibleGap))) {
        inquiry.advise(*last.node,
                       QT_TRANSLATE_NOOP("Coach", "%1 goes back up by %3 here, and is left hanging in the "
                                                  "air above %2. How far does it need to go back?"),
                       {inquiry.nameTestedBy(*ground), roundedText(last.shift().y())}, {&run, last.frame});
    }
}

// It falls once, and walking then takes it off the ground for good.
void findGravityThatEnds(Inquiry& inquiry, int sprite, const Node& test)
{
    const Node& loop = test.statement();
    const auto isTest = [](const Node* node) { return node->isTouchTest(); };
    if (!loop.is(u"control_repeat_until") || loop.parent || !loop.top->is(u"event_whenflagclicked")
        || std::ranges::none_of(loop.inMouths, &Node::isStepMove)
        || std::ranges::count_if(inquiry.outline().liveIn(sprite), isTest) > 1
        || !keysUsedBy(inquiry.project()).contains(u"right arrow"))
        return;
    const Rehearsal& run = inquiry.runWithKey("right arrow", 120);
    const int end = run.lastFrame();
    if (end > Inquiry::keyFrame
        && inquiry.wouldTouch(run, Inquiry::keyFrame - 1, test, run.at(Inquiry::keyFrame - 1, sprite).place())
        && !inquiry.wouldTouch(run, end, test, run.at(end, sprite).place()))
        inquiry.advise(
            loop,
            QT_TRANSLATE_NOOP("Coach", "%1 falls only until it first touches %2. After that it can walk off "
                                       "into the air, and nothing pulls it back. Does gravity ever stop?"),
            {inquiry.nameTestedBy(test)}, {&run, end});
}

} // namespace

void findMissesTheGround(Inquiry& inquiry)
{
    const Rehearsal& run = inquiry.run();
    for (const int sprite : inquiry.sprites()) {
        QList<Step> moves = run.movesOf(sprite);
        if (moves.isEmpty() || !run.at(run.lastFrame(), sprite).pose.visible)
            continue;
        const Nodes tests = inquiry.groundTestsOf(sprite);
        if (!tests.isEmpty()) {
            findHovering(inquiry, sprite, moves);
            findGravityThatEnds(inquiry, sprite, *tests.first());
        } else if (const Step& last = moves.last();
                   last.frame == run.lastFrame() && last.node->isStepMove() && !dependsOnInput(*last.node)) {
            findFallWithoutEnd(inquiry, sprite, last);
            findFallToCentre(inquiry, sprite, last);
        }
    }
}

} // namespace windfall::coach
