#include "app/features/window/panels/panel_plan.h"

#include "sprites/model/project.h"

namespace windfall {
namespace {

constexpr int leastEditorWidth = 540;
constexpr int leastStageWidth = 160;
constexpr int smallStageWidth = 320;
constexpr int railWidth = 104;

int stageWidthAt(int height)
{
    return height * stageWidth / stageHeight;
}

// Quarters of the stage keep pixel art even. A small stage needs every pixel.
int evenStageWidth(int most)
{
    const int step = most >= 3 * stageWidth / 4 ? stageWidth / 4 : 4;
    return std::max(most - most % step, leastStageWidth);
}

StageSidePlan usualPlan(const StageSideNeeds& needs)
{
    constexpr int spritePaneHeight = 176;
    constexpr int widthForLargeStage = 1100;
    const int height = needs.room.height() - needs.heightOfBars;
    const int width = int(needs.room.width() * 0.385);
    const bool isSmall = needs.wantsSmallStage || needs.room.width() < widthForLargeStage;
    if (needs.hasPlot) {
        const int stage = evenStageWidth(std::min(width - railWidth, stageWidthAt(int(height * 0.46))));
        return {width, needs.wantsSmallStage ? std::min(stage, stageWidth / 2) : stage};
    }
    const int stage =
        evenStageWidth(std::min(isSmall ? smallStageWidth : width, stageWidthAt(height - spritePaneHeight)));
    return {stage, stage};
}

} // namespace

StageSidePlan planStageSide(const StageSideNeeds& needs, const StageSideWish& wish)
{
    constexpr int leastHeightUnderStage = 174;
    const StageSidePlan usual = usualPlan(needs);
    const int leastWidth = needs.hasPlot ? 340 : smallStageWidth;
    const int tallestStage = stageWidthAt(needs.room.height() - needs.heightOfBars - leastHeightUnderStage);
    // A width from a taller window would only be margins here. A plot can use any.
    const int widthThatStageFills = needs.hasPlot ? needs.room.width() : std::max(tallestStage, usual.width);
    const int width = std::clamp(
        wish.width > 0 ? wish.width : usual.width, leastWidth,
        std::max(leastWidth, std::min(needs.room.width() - leastEditorWidth, widthThatStageFills)));
    const int widest = std::min(width - (needs.hasPlot ? railWidth : 0), tallestStage);
    const bool fillsWidth = wish.width > 0 && !needs.hasPlot;
    const int wanted = wish.stageHeight > 0 ? stageWidthAt(wish.stageHeight)
                       : fillsWidth         ? widest
                                            : usual.stageWidth;
    return {width, std::max(std::min(wanted, widest), leastStageWidth)};
}

int largestStageWidthIn(QSize room)
{
    return std::max(leastStageWidth, std::min(room.width(), stageWidthAt(room.height())));
}

} // namespace windfall
