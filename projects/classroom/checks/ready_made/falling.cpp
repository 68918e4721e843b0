#include "projects/classroom/checks/ready_made/fall.h"
#include "projects/classroom/checks/ready_made/ready_made.h"
#include "projects/classroom/checks/ready_made/situation.h"

namespace windfall {
namespace {

constexpr double highStart = 175; // Of the sprite's top, which a script may test against the edge.

// Follows the sprite until it stops or turns. None if it does not fall.
std::optional<Fall> watchFall(Situation& situation)
{
    constexpr int framesOfRest = 20;
    constexpr int mostFrames = 1200;
    constexpr double leastDistance = 20;
    situation.exam().setUp(situation.sprite(), "top", highStart);
    if (!situation.awaitMotion())
        return std::nullopt;
    const double startY = situation.position().y() - situation.rise();
    Fall fall;
    for (int frame = 0, still = 0; frame < mostFrames; ++frame) {
        const double drop = -situation.rise();
        still = drop > 0 ? 0 : still + 1;
        if (drop > 0)
            fall.add(frame, drop);
        const bool hasEnded = drop < 0 || still == framesOfRest;
        if ((hasEnded && fall.stepCount() > 1) || still > Examination::framesOfPatience / 2)
            break;
        if (hasEnded)
            fall = {}; // One small step is a start position.
        if (!situation.step())
            return std::nullopt;
    }
    if (fall.distance() >= leastDistance)
        return fall;
    situation.miss(QT_TRANSLATE_NOOP("ReadyMade", "%1 falls after the green flag is clicked."),
                   {QT_TRANSLATE_NOOP("ReadyMade", "The check put %1 at y = %3, and it went to y = %4."),
                    startY, situation.position().y()});
    return std::nullopt;
}

bool expectSpeedingUp(Situation& situation, const Fall& fall, const char* expected)
{
    if (fall.speedsUp())
        return true;
    if (fall.isSteady()) {
        return situation.miss(
            expected, {QT_TRANSLATE_NOOP("ReadyMade", "%1 fell about %3 steps at a time, all the way."),
                       fall.topSpeed()});
    }
    if (fall.slowsDown()) {
        return situation.miss(
            expected,
            {QT_TRANSLATE_NOOP("ReadyMade", "%1 slowed down in the air, from %3 steps a frame to %4."),
             fall.topSpeed(), fall.lowestSpeed()});
    }
    return situation.miss(
        expected,
        {QT_TRANSLATE_NOOP("ReadyMade", "%1 fell %3 steps a frame at first and %4 at most, but did not "
                                        "speed up little by little."),
         fall.firstSpeed(), fall.topSpeed()});
}

void expectSecondFallAlike(Situation& situation, const Fall& first)
{
    Examination& exam = situation.exam();
    exam.running().clickFlagAgain();
    const std::optional<Fall> second = watchFall(situation);
    if (second && second->firstSpeed() > first.firstSpeed() + (first.topSpeed() - first.firstSpeed()) / 3) {
        situation.miss(
            QT_TRANSLATE_NOOP("ReadyMade", "After another click on the green flag, %1 starts slowly again."),
            {QT_TRANSLATE_NOOP("ReadyMade", "%1 began with %3 steps a frame the first time, and with %4 the "
                                            "second time."),
             first.firstSpeed(), second->firstSpeed()});
    }
}

} // namespace

void expectFall(BlockCall& call, Examination& exam)
{
    Situation situation(exam, call.text(0));
    const std::optional<Fall> fall = situation.startOver() ? watchFall(situation) : std::nullopt;
    if (!fall || call.is(1, u"in any way"))
        return;
    if (call.is(1, u"at a steady speed")) {
        if (!fall->isSteady()) {
            situation.miss(QT_TRANSLATE_NOOP("ReadyMade", "%1 falls at the same speed all the way."),
                           {QT_TRANSLATE_NOOP("ReadyMade", "The steps of %1 were between %3 and %4 long."),
                            fall->lowestSpeed(), fall->topSpeed()});
        }
        return;
    }
    if (expectSpeedingUp(situation, *fall, QT_TRANSLATE_NOOP("ReadyMade", "%1 falls faster and faster."))
        && !call.is(1, u"faster and faster"))
        expectSecondFallAlike(situation, *fall);
}

void expectGravity(BlockCall& call, Examination& exam)
{
    Situation situation(exam, call.text(0));
    const std::optional<Fall> fall = situation.startOver() ? watchFall(situation) : std::nullopt;
    // The number itself is what the learner has to find.
    const char* expected = QT_TRANSLATE_NOOP("ReadyMade", "%1 falls with the right gravity.");
    if (!fall || std::abs(fall->gravity() - call.number(1)) <= call.number(2))
        return;
    if (fall->stepCount() < 3) {
        situation.miss(
            expected, {QT_TRANSLATE_NOOP("ReadyMade", "%1 fell too fast to measure: up to %3 steps a frame."),
                       fall->topSpeed()});
        return;
    }
    situation.miss(
        expected,
        {fall->gravity() < call.number(1)
             ? QT_TRANSLATE_NOOP("ReadyMade",
                                 "The y velocity of %1 changed by %3 in each frame, so it fell too fast.")
             : QT_TRANSLATE_NOOP(
                 "ReadyMade", "The y velocity of %1 changed by %3 in each frame, so it sped up too little."),
         fall->gravity()});
}

} // namespace windfall
