#include "interpreter/measuring/vector_length.h"
#include "projects/classroom/checks/ready_made/ready_made.h"
#include "projects/classroom/checks/ready_made/situation.h"

#include <QtMath>

namespace windfall {
namespace {

struct Lap {
    QPointF nearest; // From the planet.
    QPointF farthest;
    double nearSpeed = 0;
    double farSpeed = 0;
    // Kepler's second law: the area swept in a frame never shrinks, unless something but gravity acts. It may
    // grow, from a fault in the order of the steps.
    double greatestSweep = 0;
    double leastShareOfSweep = 1;
};

std::optional<Lap> watchLap(Situation& situation)
{
    constexpr int mostFrames = 1200;
    constexpr int framesOfRest = 30;
    Lap lap;
    double degrees = 0;
    for (int frame = 0, still = 0; frame < mostFrames && still < framesOfRest; ++frame) {
        const QPointF before = situation.position() - situation.otherPosition();
        if (!situation.step())
            return std::nullopt;
        const QPointF now = situation.position() - situation.otherPosition();
        still = now == before ? still + 1 : 0;
        if (still > 0)
            continue;
        const double sweep = before.x() * now.y() - before.y() * now.x();
        degrees += qRadiansToDegrees(std::atan2(sweep, QPointF::dotProduct(before, now)));
        lap.greatestSweep = std::max(lap.greatestSweep, std::abs(sweep));
        if (lap.greatestSweep > 0)
            lap.leastShareOfSweep = std::min(lap.leastShareOfSweep, std::abs(sweep) / lap.greatestSweep);
        if (lap.nearest.isNull() || lengthOf(now) < lengthOf(lap.nearest))
            std::tie(lap.nearest, lap.nearSpeed) = std::pair(now, lengthOf(now - before));
        if (lengthOf(now) > lengthOf(lap.farthest))
            std::tie(lap.farthest, lap.farSpeed) = std::pair(now, lengthOf(now - before));
        if (std::abs(degrees) >= 360)
            return lap;
    }
    situation.miss(QT_TRANSLATE_NOOP("ReadyMade", "%1 goes all the way round %2."),
                   {QT_TRANSLATE_NOOP("ReadyMade", "In this lap %1 went %3 degrees round %2."),
                    std::round(std::abs(degrees))});
    return std::nullopt;
}

bool launch(Situation& situation)
{
    if (!situation.startOver())
        return false;
    situation.exam().noteMeasured({situation.sprite(), "speed"});
    return situation.awaitMotion() && situation.step() && situation.step();
}

// Moves the satellite a little nearer. If its place is kept in variables, the planet comes nearer instead.
bool nudge(Situation& situation)
{
    const QPointF inwards = (situation.otherPosition() - situation.position()) * 0.08;
    const QPointF stepBefore = situation.lastStep();
    situation.moveBy(inwards);
    if (!situation.step())
        return false;
    if (lengthOf(situation.lastStep() - stepBefore) > lengthOf(inwards) * 0.7)
        situation.moveOtherBy(-inwards);
    return situation.step() && situation.step();
}

// A circle may be drawn as well as fallen along, so it is nudged into an oval.
bool launchOnOval(Situation& situation)
{
    const std::optional<Lap> lap = launch(situation) ? watchLap(situation) : std::nullopt;
    if (!lap)
        return false;
    const double least = lengthOf(lap->nearest);
    const double most = lengthOf(lap->farthest);
    const bool hasPlanetAtFocus = QPointF::dotProduct(lap->nearest, lap->farthest) < -0.9 * least * most;
    return launch(situation) && ((most > 1.15 * least && hasPlanetAtFocus) || nudge(situation));
}

void expectGravityAtWork(Situation& situation)
{
    const char* expected = QT_TRANSLATE_NOOP(
        "ReadyMade", "On an oval orbit, %1 goes faster near %2 and slower far from it, as gravity makes it.");
    const std::optional<Lap> lap = watchLap(situation);
    if (lap && lap->nearSpeed < lap->farSpeed * 1.05) {
        situation.miss(
            expected,
            {QT_TRANSLATE_NOOP("ReadyMade", "%1 moved %3 steps a frame when nearest, and %4 when farthest."),
             lap->nearSpeed, lap->farSpeed});
    } else if (lap && lap->leastShareOfSweep < 0.93) {
        situation.miss(expected,
                       {QT_TRANSLATE_NOOP("ReadyMade", "Something other than the pull of %2 slowed %1 down, "
                                                       "by %3 in 100."),
                        std::round(100 * (1 - lap->leastShareOfSweep))});
    }
}

void expectSameLaps(Situation& situation)
{
    constexpr int laterLaps = 4;
    const std::optional<Lap> first = watchLap(situation);
    for (int lap = 0; first && lap < laterLaps; ++lap) {
        const std::optional<Lap> later = watchLap(situation);
        if (!later)
            return;
        if (std::abs(lengthOf(later->farthest) / lengthOf(first->farthest) - 1) > 0.05) {
            situation.miss(
                QT_TRANSLATE_NOOP("ReadyMade", "The orbit of %1 keeps its size, lap after lap."),
                {QT_TRANSLATE_NOOP("ReadyMade",
                                   "%1 went up to %3 steps from %2 in its first lap, and %4 in a later one."),
                 std::round(lengthOf(first->farthest)), std::round(lengthOf(later->farthest))});
            return;
        }
    }
}

} // namespace

void expectOrbit(BlockCall& call, Examination& exam)
{
    Situation situation(exam, call.text(0), call.text(1));
    const bool needsNudge = call.is(2, u"by gravity") || call.is(2, u"also after a nudge");
    if (!(needsNudge ? launchOnOval(situation) : launch(situation)))
        return;
    if (call.is(2, u"in any way"))
        watchLap(situation);
    else if (call.is(2, u"by gravity"))
        expectGravityAtWork(situation);
    else
        expectSameLaps(situation);
}

} // namespace windfall
