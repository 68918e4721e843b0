#include "projects/coach/kinds/kinds.h"

namespace windfall::coach {
namespace {

// The block whose number decides the way: gravity, if the move is by a velocity.
const Node& sourceOf(const Node& move)
{
    for (const Node* part : move.inSlots) {
        for (const Node* write : part->variable ? part->variable->writes : Nodes()) {
            if (write->buildsOnItself() && !dependsOnInput(*write))
                return *write;
        }
    }
    return move;
}

} // namespace

// It rises by itself and stays at the top, while it waits for something below or keeps speeding up.
void findWrongSign(Inquiry& inquiry)
{
    constexpr int longEnough = 20;
    const Rehearsal& run = inquiry.run();
    const int end = run.lastFrame();
    for (const int sprite : inquiry.sprites()) {
        const Sighting& last = run.at(end, sprite);
        const int arrival = run.lastMoveOf(sprite);
        if (!last.isYHeld || !last.pose.visible || arrival == 0 || end - arrival < longEnough
            || last.pose.y <= std::max(0.0, run.at(1, sprite).pose.y))
            continue;
        const QList<Step> moves = run.movesOf(sprite);
        if (moves.isEmpty() || moves.last().frame < end - 2 || !moves.last().node->isStepMove()
            || dependsOnInput(*moves.last().node))
            continue;
        const Node& source = sourceOf(*moves.last().node);
        const auto isBelow = [&](const Node* test) {
            const int other = inquiry.spriteTestedBy(*test);
            return other < 0
                   || (!inquiry.hasMoves(other) && run.at(end, other).pose.y < run.at(1, sprite).pose.y);
        };
        if (source.variable || std::ranges::any_of(inquiry.groundTestsOf(sprite), isBelow))
            inquiry.advise(source,
                           QT_TRANSLATE_NOOP("Coach",
                                             "%1 goes up and sticks at the top of the stage. In Scratch a "
                                             "bigger y is higher, so which sign makes things fall?"),
                           {}, {&run, arrival, source.variable});
    }
}

} // namespace windfall::coach
