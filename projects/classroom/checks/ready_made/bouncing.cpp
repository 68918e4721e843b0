#include "projects/classroom/checks/ready_made/ready_made.h"
#include "projects/classroom/checks/ready_made/situation.h"

namespace windfall {
namespace {

constexpr double longDrop = 230;
constexpr double shortDrop = 110;
constexpr double leastBounce = 4;
constexpr const char* bounces =
    QT_TRANSLATE_NOOP("ReadyMade", "%1 falls to %2 and bounces clear of it, wherever %2 is.");

// Follows the sprite down and up again, and gives the height that it reaches. Zero if it stays down, and none
// if the check has ended.
std::optional<double> watchBounce(Situation& situation)
{
    constexpr int mostFrames = 900;
    constexpr int framesOfRest = 40;
    double fastest = 0;
    double lowest = situation.height();
    double peak = 0;
    bool isRising = false;
    for (int frame = 0, sinceProgress = 0; frame < mostFrames && sinceProgress < framesOfRest; ++frame) {
        if (!situation.step())
            return std::nullopt;
        const double height = situation.height();
        fastest = std::max(fastest, -situation.rise());
        const bool turnsInAir = !isRising && fastest > 0 && situation.rise() > 0 && lowest > fastest + 10;
        if (height < -std::max(40.0, fastest + 5) || turnsInAir) {
            situation.missAtHeight(bounces);
            return std::nullopt;
        }
        isRising = isRising || (fastest > 0 && situation.rise() > 0);
        if (isRising && situation.rise() < 0 && peak >= leastBounce)
            return peak;
        sinceProgress = height < lowest || (isRising && height > peak) ? 0 : sinceProgress + 1;
        lowest = std::min(lowest, height);
        peak = isRising ? std::max(peak, height) : 0;
    }
    // One that stays up has hit the top of the stage, or hangs in the air.
    if (peak < leastBounce)
        return 0;
    situation.missAtHeight(QT_TRANSLATE_NOOP("ReadyMade", "%1 comes down again after a bounce."));
    return std::nullopt;
}

std::optional<double> firstBounce(Situation& situation, double level, double height)
{
    const std::optional<double> peak = situation.drop(level, height) ? watchBounce(situation) : std::nullopt;
    if (peak != 0)
        return peak;
    if (situation.height() < leastBounce)
        situation.miss(bounces, {QT_TRANSLATE_NOOP("ReadyMade", "%1 came down to %2, and stayed there.")});
    else
        situation.missAtHeight(bounces);
    return std::nullopt;
}

void expectLowerBounces(Situation& situation, double firstPeak)
{
    constexpr double leastLoss = 0.97;
    const auto miss = [&](double before, double after) {
        situation.miss(
            QT_TRANSLATE_NOOP("ReadyMade", "%1 goes on bouncing, a little lower each time."),
            {QT_TRANSLATE_NOOP("ReadyMade", "%1 fell from %3 steps above %2, and bounced up to %4."),
             std::round(before), std::round(after)});
    };
    if (firstPeak > longDrop * leastLoss)
        return miss(longDrop, firstPeak);
    double before = firstPeak;
    for (int bounce = 0; bounce < 2; ++bounce) {
        // Steps are coarse, so a low bounce may be lost in them, or be stopped on purpose.
        constexpr double leastToCompare = 14;
        if (before * firstPeak / longDrop < leastToCompare)
            return;
        const std::optional<double> peak = watchBounce(situation);
        if (!peak)
            return;
        if (*peak == 0 || *peak > firstPeak * leastLoss || *peak > before + 3)
            return miss(before, *peak);
        before = *peak;
    }
}

} // namespace

void expectBounce(BlockCall& call, Examination& exam)
{
    Situation situation(exam, call.text(0), call.text(2));
    const std::optional<double> high = firstBounce(situation, -120, longDrop);
    if (!high)
        return;
    if (call.is(1, u"lower each time"))
        return expectLowerBounces(situation, *high);
    const std::optional<double> low = firstBounce(situation, -40, shortDrop);
    if (low && call.is(1, u"less after a short fall") && *low > *high * 0.8) {
        situation.miss(
            QT_TRANSLATE_NOOP("ReadyMade", "A shorter fall gives %1 a lower bounce."),
            {QT_TRANSLATE_NOOP("ReadyMade",
                               "%1 bounced %3 steps high after a long fall, and %4 after a short one."),
             std::round(*high), std::round(*low)});
    }
}

} // namespace windfall
