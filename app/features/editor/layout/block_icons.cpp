#include "app/features/editor/layout/block_icons.h"

#include <QPainter>
#include <QPainterPath>

// Each is drawn in a square of 24 units.

namespace windfall {
namespace {

QPen iconPen(const QColor& ink, double width)
{
    return {ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void fillIconShape(QPainter& painter, const QPolygonF& corners, const QColor& ink)
{
    painter.setPen(iconPen(ink, 1.5));
    painter.setBrush(ink);
    painter.drawPolygon(corners);
}

void paintFlagIcon(QPainter& painter, const QColor&)
{
    const QColor edge(0x2E8540);
    QPainterPath cloth({4, 4});
    cloth.cubicTo(10, -1, 14, 8, 22, 3);
    cloth.lineTo(22, 15);
    cloth.cubicTo(14, 20, 10, 11, 4, 16);
    painter.setPen(iconPen(edge, 1.2));
    painter.setBrush(QColor(0x4CC95B));
    painter.drawPath(cloth);
    painter.setPen(iconPen(edge, 2.2));
    painter.drawLine(QLineF(3.5, 2, 3.5, 22.5));
}

void paintTurnRightIcon(QPainter& painter, const QColor& ink)
{
    painter.setPen(iconPen(ink, 3.2));
    painter.drawArc(QRectF(3, 5, 16, 16), 35 * 16, 255 * 16);
    fillIconShape(painter, QPolygonF({{21.5, 3.5}, {21.5, 12}, {13, 11.5}}), ink);
}

void paintTurnLeftIcon(QPainter& painter, const QColor& ink)
{
    painter.translate(24, 0);
    painter.scale(-1, 1);
    paintTurnRightIcon(painter, ink);
}

void paintLoopIcon(QPainter& painter, const QColor& ink)
{
    QPainterPath bend({4, 17});
    bend.cubicTo(12, 20, 17, 17, 17, 9);
    painter.strokePath(bend, iconPen(ink, 3.2));
    fillIconShape(painter, QPolygonF({{11.5, 9.5}, {17, 3}, {22.5, 9.5}}), ink);
}

void paintMenuArrowIcon(QPainter& painter, const QColor& ink)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({{6, 9}, {18, 9}, {12, 16.5}}));
}

void paintWarningIcon(QPainter& painter, const QColor&)
{
    fillIconShape(painter, QPolygonF({{12, 2}, {23, 21}, {1, 21}}), QColor(0xFFE066));
    painter.setPen(iconPen(QColor(0x5A2A00), 2.4));
    painter.drawLine(QLineF(12, 9, 12, 14));
    painter.drawPoint(QPointF(12, 18));
}

void paintPenIcon(QPainter& painter, const QColor& ink)
{
    fillIconShape(painter, QPolygonF({{17, 3}, {21, 7}, {12, 16}, {8, 12}}), ink);
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(QPolygonF({{8, 12}, {12, 16}, {6, 18}}));
    QPainterPath line({3, 22});
    line.cubicTo(9, 19, 13, 24, 20, 20.5);
    painter.drawPath(line);
}

void paintMusicIcon(QPainter& painter, const QColor& ink)
{
    fillIconShape(painter, QPolygonF({{9, 5}, {20, 2.5}, {20, 5.5}, {9, 8}}), ink);
    painter.drawLine(QLineF(9, 6, 9, 18.5));
    painter.drawLine(QLineF(20, 4, 20, 16));
    painter.drawEllipse(QPointF(6, 19), 3, 2.3);
    painter.drawEllipse(QPointF(17, 16.5), 3, 2.3);
}

void paintBoardIcon(QPainter& painter, const QColor& ink)
{
    painter.setPen(iconPen(ink, 1.8));
    painter.drawRoundedRect(QRectF(1.5, 5.5, 21, 13), 3, 3);
    painter.drawLine(QLineF(5, 12, 11, 12));
    painter.drawLine(QLineF(8, 9, 8, 15));
    painter.setPen(iconPen(ink, 3));
    painter.drawPoint(QPointF(15, 13.5));
    painter.drawPoint(QPointF(18.5, 10.5));
}

void paintPlainEmblem(QPainter& painter, const QColor& ink)
{
    painter.setPen(iconPen(ink, 2));
    painter.drawEllipse(QPointF(12, 12), 9.5, 9.5);
    painter.drawPolyline(QPolygonF({{7.5, 12.5}, {10.5, 15.5}, {16.5, 9}}));
}

struct IconRow {
    QStringView name;
    void (*paint)(QPainter&, const QColor&);
};

constexpr IconRow iconRows[] = {
    {u"arrow", paintMenuArrowIcon},   {u"loop", paintLoopIcon},
    {u"greenFlag", paintFlagIcon},    {u"turnRight", paintTurnRightIcon},
    {u"turnLeft", paintTurnLeftIcon}, {u"warning", paintWarningIcon},
    {u"pen", paintPenIcon},           {u"music", paintMusicIcon},
    {u"makeymakey", paintBoardIcon},
};

} // namespace

void paintBlockIcon(QPainter& painter, const QString& name, const QRectF& square, const QColor& ink)
{
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / 24, square.height() / 24);
    painter.setBrush(Qt::NoBrush);
    const auto row = std::ranges::find(iconRows, QStringView(name), &IconRow::name);
    (row == std::end(iconRows) ? paintPlainEmblem : row->paint)(painter, ink);
    painter.restore();
}

} // namespace windfall
