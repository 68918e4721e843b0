#include "projects/classroom/checks/ready_made/landing.h"

#include "projects/classroom/checks/ready_made/ready_made.h"

#include <span>

namespace windfall {
namespace {

constexpr double exactness = 3.5;

struct Drop {
    double level;
    double height;
};

// The heights differ, so that the last step ends at another depth each time.
constexpr std::array drops = {Drop{-135, 235}, Drop{-75, 140}, Drop{-25, 56}, Drop{-110, 193}, Drop{-50, 97}};

} // namespace

bool awaitLanding(Situation& situation, Landing landing, int framesOfRest)
{
    constexpr int mostFrames = 1500;
    constexpr int framesOfHovering = 75;
    constexpr int framesToSettle = 300;
    const char* stays =
        landing == Landing::Anyhow
            ? QT_TRANSLATE_NOOP("ReadyMade", "%1 stops on %2, wherever %2 is.")
            : QT_TRANSLATE_NOOP("ReadyMade", "%1 rests with its feet on top of %2, wherever %2 is.");
    double fastest = 0;
    double height = situation.height();
    double lowest = height;
    int framesInside = 0;
    int rested = 0;
    int still = 0;
    for (int frame = 0, lastFrame = mostFrames; frame < lastFrame && still < framesOfHovering; ++frame) {
        // A spin or a new costume after the landing is no motion.
        if (rested == 0 || situation.rise() != 0)
            height = situation.height();
        fastest = std::max(fastest, -situation.rise());
        // The colour that a script looks for may lie below the grass.
        const double deepest = std::max(22.0, fastest + 4);
        // A loop that ends on touching is drawn once before the block after it can run.
        framesInside += height < -exactness - 0.5 ? 1 : 0;
        if (landing == Landing::Cleanly && framesInside > 1)
            return situation.missAtHeight(
                QT_TRANSLATE_NOOP("ReadyMade", "If %1 sinks into %2, it is out again by the next frame."));
        if (height < -deepest)
            return situation.missAtHeight(stays);
        // After a rest it may go back to the top, and do it all again.
        if (rested >= 6 && situation.rise() > 40)
            return true;

        const bool isThere = landing == Landing::Anyhow ? height <= std::clamp(fastest, 10.0, 25.0)
                                                        : std::abs(height) <= exactness;
        const bool isSinking = height < lowest - 0.3;
        lowest = isSinking ? height : lowest;
        rested = isThere && !isSinking ? rested + 1 : 0;
        still = situation.rise() == 0 ? still + 1 : 0;
        if (rested >= framesOfRest)
            return true;
        if (isThere)
            lastFrame = std::min(lastFrame, frame + framesToSettle);
        if (!situation.step())
            return false;
    }
    return situation.missAtHeight(stays);
}

void expectLanding(BlockCall& call, Examination& exam)
{
    constexpr int framesOfRest = 40;
    const Landing landing = call.is(1, u"on")                  ? Landing::Anyhow
                            : call.is(1, u"exactly on top of") ? Landing::OnTop
                                                               : Landing::Cleanly;
    Situation situation(exam, call.text(0), call.text(2));
    for (const Drop& drop : std::span(drops).first(landing == Landing::Anyhow ? 3 : drops.size())) {
        if (!situation.drop(drop.level, drop.height) || !awaitLanding(situation, landing, framesOfRest))
            return;
    }
}

} // namespace windfall
