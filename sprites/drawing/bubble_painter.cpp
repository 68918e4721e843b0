#include "sprites/drawing/bubble_painter.h"

#include "sprites/drawing/fonts.h"
#include "sprites/touching/touching.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace windfall {
namespace {

// Scratch's measures, so that a bubble covers what it covers there.
constexpr double widestLine = 170;
constexpr double narrowestLine = 50;
constexpr double bubbleLineHeight = 16;
constexpr double bubblePadding = 10;
constexpr double bubbleBorder = 2;
constexpr double tailHeight = 12;

// Breaks the text into lines, and returns the size that they need.
QSizeF layOutSpeech(QTextLayout& layout)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    option.setAlignment(Qt::AlignLeft | Qt::AlignAbsolute);
    layout.setTextOption(option);
    QSizeF size(narrowestLine, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        constexpr double baseline = 12.6;
        line.setLineWidth(widestLine);
        line.setPosition({0, size.height() + baseline - line.ascent()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + bubbleLineHeight};
    }
    layout.endLayout();
    return size;
}

// The top few pixels of the costume, so that the tail points at a head rather than at a corner.
Bounds crownOf(const World& world, const Target& target)
{
    constexpr double crownHeight = 8;
    QList<QPointF> outline = outlineOnStage(world, target);
    if (outline.isEmpty())
        return {target.pose.x, target.pose.x, target.pose.y, target.pose.y};
    const double top = Bounds::around(outline).top;
    outline.removeIf([&](QPointF point) { return point.y() <= top - crownHeight; });
    return Bounds::around(outline);
}

// With its tail at the bottom left.
QPainterPath bubbleShape(QSizeF body, bool isThought)
{
    QPainterPath shape;
    shape.addRoundedRect(QRectF({0, 0}, body), 16, 16);
    QPainterPath tail;
    const double bottom = body.height();
    if (isThought) {
        tail.addEllipse({32, bottom}, 4, 4);
        tail.addEllipse({25, bottom + 7}, 2.25, 2.25);
        tail.addEllipse({17.5, bottom + 9.5}, 1.5, 1.5);
    } else {
        tail.moveTo(17, bottom - 2);
        tail.quadTo(17, bottom + 6, 12, bottom + 11);
        tail.quadTo(27, bottom + 11, 33, bottom - 2);
    }
    return shape.united(tail);
}

} // namespace

void paintBubble(QPainter& painter, const World& world, const Target& target)
{
    // A bubble touches nothing, so the system may supply what our fonts lack, such as emoji.
    QFont font = fontForText(plainFontFamily, target.bubble.text).font;
    font.setPixelSize(14);
    QTextLayout layout(QString(target.bubble.text).replace(u'\n', QChar::LineSeparator), font);
    const QSizeF body = layOutSpeech(layout) + QSizeF(2 * bubblePadding, 2 * bubblePadding);
    const QSizeF whole = body + QSizeF(2 * bubbleBorder, 2 * bubbleBorder + tailHeight);

    constexpr Bounds stage = Bounds::ofStage();
    const Bounds crown = crownOf(world, target);
    const bool onLeft = crown.right + whole.width() > stage.right && crown.left - whole.width() > stage.left;
    const double left = std::clamp(onLeft ? crown.left - whole.width() : crown.right, stage.left,
                                   stage.right - whole.width());
    const double top = std::min(stage.top, crown.bottom + whole.height());
    if (!std::isfinite(left + top))
        return;

    QPainterPath shape = bubbleShape(body, target.bubble.isThought);
    if (onLeft)
        shape = QTransform(-1, 0, 0, 1, body.width(), 0).map(shape);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(roundHalfUp(left) + bubbleBorder, -roundHalfUp(top) + bubbleBorder);
    painter.strokePath(
        shape, QPen(QColor(0, 0, 0, 38), 2 * bubbleBorder, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(shape, Qt::white);
    painter.setPen(QColor(0x57, 0x5E, 0x75));
    layout.draw(&painter, {bubblePadding, bubblePadding});
    painter.restore();
}

} // namespace windfall
