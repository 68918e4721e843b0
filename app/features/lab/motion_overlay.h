#pragma once

#include "app/features/lab/lab.h"
#include <QImage>

class QPainter;

namespace windfall {

// Draws each plotted sprite's trail and arrows, and the ghost of real data, up to the frame that the stage
// shows. It paints on the window, after the stage's own picture is finished, so scripts cannot sense it.
void paintMotionOverlay(QPainter& painter, const QTransform& stageToView, const Lab& lab);

// The stage at twice its size, with those marks while the lab is open.
QImage markedStagePicture(const Lab& lab);

} // namespace windfall
