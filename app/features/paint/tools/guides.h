#pragma once

#include <QPainter>

// What the editor draws over and under the artwork. `pixel` is the length of a pixel of the screen.

namespace windfall::paint {

// The squares that stand for "nothing here". They keep their size on the screen.
QBrush chequerBrush(double pixel = 1);
// A line that can be seen on any colour.
void paintGuide(QPainter& painter, const QPainterPath& path, double pixel,
                Qt::PenStyle style = Qt::SolidLine);
void paintGuideBox(QPainter& painter, const QRectF& box, double pixel, Qt::PenStyle style = Qt::SolidLine);
// A knob to take hold of, `radius` pixels of the screen large.
void paintKnob(QPainter& painter, QPointF at, double pixel, double radius, bool isChosen = false);
// A length or a size in stage pixels, on a tag whose middle is `at`.
void paintMeasure(QPainter& painter, QPointF at, double pixel, const QString& text);
// A cursor that shows one of the editor's icons, with its tip at `hotSpot` of the icon's 24 units.
QCursor iconCursor(const QString& icon, QPoint hotSpot);

} // namespace windfall::paint
