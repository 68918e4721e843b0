#include "app/features/paint/tools/guides.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"

#include <QCursor>
#include <QGuiApplication>
#include <QPainterPath>

namespace windfall::paint {

QBrush chequerBrush(double pixel)
{
    constexpr int square = 8;
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(Qt::white);
    QPainter painter(&tile);
    for (const int corner : {0, square})
        painter.fillRect(corner, corner, square, square, QColor(0xEE, 0xF0, 0xF6));
    painter.end();
    QBrush brush(tile);
    brush.setTransform(QTransform::fromScale(pixel, pixel));
    return brush;
}

void paintGuide(QPainter& painter, const QPainterPath& path, double pixel, Qt::PenStyle style)
{
    painter.strokePath(path, QPen(QColor(255, 255, 255, 190), 3.5 * pixel));
    painter.strokePath(path, QPen(themeColours().accent, 1.5 * pixel, style));
}

void paintGuideBox(QPainter& painter, const QRectF& box, double pixel, Qt::PenStyle style)
{
    QPainterPath path;
    path.addRect(box);
    paintGuide(painter, path, pixel, style);
}

void paintKnob(QPainter& painter, QPointF at, double pixel, double radius, bool isChosen)
{
    const QColor accent = themeColours().accent;
    painter.setPen(QPen(isChosen ? Qt::white : accent, 1.75 * pixel));
    painter.setBrush(isChosen ? accent : Qt::white);
    painter.drawEllipse(at, radius * pixel, radius * pixel);
}

void paintMeasure(QPainter& painter, QPointF at, double pixel, const QString& text)
{
    painter.save();
    painter.translate(at);
    painter.scale(pixel, pixel);
    painter.setFont(interfaceFont(12, QFont::Bold));
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 14, 20);
    tag.moveCenter({0, 0});
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColours().accent);
    painter.drawRoundedRect(tag, 10, 10);
    painter.setPen(themeColours().onAccent);
    painter.drawText(tag, Qt::AlignCenter, text);
    painter.restore();
}

QCursor iconCursor(const QString& icon, QPoint hotSpot)
{
    constexpr QSize size(24, 24);
    const double density = qGuiApp->devicePixelRatio();
    QPixmap picture((size + QSize(2, 2)) * density);
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const QPixmap halo = themeIcon("paint/" + icon, Qt::white).pixmap(size, density);
    for (const QPoint corner : {QPoint(0, 1), QPoint(1, 0), QPoint(2, 1), QPoint(1, 2)})
        painter.drawPixmap(corner, halo);
    painter.drawPixmap(1, 1, themeIcon("paint/" + icon, Qt::black).pixmap(size, density));
    painter.end();
    return QCursor(picture, hotSpot.x() + 1, hotSpot.y() + 1);
}

} // namespace windfall::paint
