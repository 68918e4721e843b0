#pragma once

#include <QSize>

// How the workbench shares out its room. Lengths are pixels.

namespace windfall {

// What the user has dragged a size to. 0 is whatever suits the window.
struct StageSideWish {
    int width = 0;
    int stageHeight = 0;
};

struct StageSideNeeds {
    QSize room;           // For the editor and the stage's side together.
    int heightOfBars = 0; // Above and below the stage.
    bool hasPlot = false; // Under the stage, with the sprites beside it. Otherwise they are under it.
    bool wantsSmallStage = false;
};

struct StageSidePlan {
    int width = 0;
    int stageWidth = 0;
};

StageSidePlan planStageSide(const StageSideNeeds& needs, const StageSideWish& wish);

// For the full screen.
int largestStageWidthIn(QSize room);

} // namespace windfall
