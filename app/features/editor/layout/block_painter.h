#pragma once

#include "app/features/editor/layout/block_layout.h"

#include <QImage>

class QPainter;

namespace windfall {

// The block with this id is drawn as the grey silhouette that previews a drop.
constexpr QStringView silhouetteId = u"(silhouette)";
constexpr QRgb fieldTextColour = 0x3D4460;

// Paints only the blocks that reach into `area`.
void paintScript(QPainter& painter, const BlockStyle& style, const ScriptLayout& script, const QRectF& area);
// These two go underneath the script.
void paintShadow(QPainter& painter, const ScriptLayout& script, const QRectF& area);
void paintHalo(QPainter& painter, const ScriptLayout& script, const QRectF& area, const QColor& colour,
               double width);

// The stack on a clear background, at `scale` pixels per unit, or smaller if it would be enormous.
QImage stackPicture(const BlockStyle& style, const Stack& stack, double scale);

} // namespace windfall
