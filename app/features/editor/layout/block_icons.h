#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace windfall {

// The small pictures on blocks: "greenFlag", "turnRight", "turnLeft", "loop", "warning", "arrow" for a
// menu, and an extension's id for its emblem. An unknown name gives a plain emblem.
void paintBlockIcon(QPainter& painter, const QString& name, const QRectF& square, const QColor& ink);

} // namespace windfall
