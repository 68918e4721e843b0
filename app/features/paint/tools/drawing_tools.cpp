#include "app/features/paint/tools/drawing_tools.h"

#include <QCoreApplication>

namespace windfall::paint {

void TrailTool::release(const Pointer& pointer)
{
    // A hand shakes by about a pixel of the screen.
    const double tolerance = 1.25 * pointer.pixel;
    m_points.append(pointer.at);
    finish(Mark::stroke(std::exchange(m_points, {}), m_easel.palette().ink(), footprint(), tolerance));
}

void TrailTool::paint(QPainter& painter, double pixel) const
{
    if (m_points.isEmpty())
        return;
    painter.setPen(QPen(trailBrush(pixel), footprint(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPoint(m_points.first());
    painter.drawPolyline(m_points);
}

void BrushTool::finish(const Mark& trail)
{
    m_easel.commit(QCoreApplication::translate("Paint", "Paint"),
                   [&](Artwork& artwork) { artwork.add(trail); });
}

void EraserTool::finish(const Mark& trail)
{
    m_easel.commit(QCoreApplication::translate("Paint", "Erase"),
                   [&](Artwork& artwork) { artwork.erase(trail); });
}

void ShapeTool::drag(const Pointer& pointer)
{
    constexpr double shortestDrag = 3;
    if (pointer.isNear(m_start, shortestDrag))
        m_mark.reset();
    else
        m_mark = markBetween(m_start, pointer);
}

void ShapeTool::release(const Pointer& pointer)
{
    drag(pointer);
    if (const auto mark = std::exchange(m_mark, std::nullopt))
        m_easel.commit(QCoreApplication::translate("Paint", "Draw Shape"),
                       [&](Artwork& artwork) { putOn(artwork, *mark); });
}

void ShapeTool::paint(QPainter& painter, double pixel) const
{
    if (!m_mark)
        return;
    m_mark->paint(painter);
    const QRectF box = m_mark->shape.bounds().rect();
    paintMeasure(painter, {box.center().x(), box.top() - m_mark->colours.outlineWidth / 2 - 18 * pixel},
                 pixel, measureOf(box.size()));
}

QString BoxTool::measureOf(QSizeF size) const
{
    return QStringLiteral("%1 × %2").arg(qRound(size.width())).arg(qRound(size.height()));
}

Mark BoxTool::markBetween(QPointF start, const Pointer& pointer) const
{
    const QPointF way = pointer.at - start;
    const double longer = std::max(std::abs(way.x()), std::abs(way.y()));
    const auto side = [&](double length) {
        return std::copysign(pointer.hasShift() ? longer : std::max(std::abs(length), pointer.pixel), length);
    };
    const QPointF reach(side(way.x()), side(way.y()));
    const QRectF box = QRectF(pointer.hasAlt() ? start - reach : start, start + reach).normalized();
    Colours colours = m_easel.palette().colours;
    if (!colours.fill.isValid() && !colours.hasOutline())
        colours.fill = m_easel.palette().ink();
    if (m_kind == ToolKind::Rectangle)
        return {.shape = svg::Path::ofRectangle(box), .colours = colours, .hasSharpCorners = true};
    return {.shape = svg::Path::ofEllipse(box.center(), box.size() / 2), .colours = colours};
}

void FillTool::press(const Pointer& pointer)
{
    m_easel.commit(QCoreApplication::translate("Paint", "Colour In"),
                   [&](Artwork& artwork) { artwork.fillAt(pointer.at, m_easel.palette().colours.fill); });
}

void DropperTool::press(const Pointer& pointer)
{
    Palette palette = m_easel.palette();
    palette.colours.fill = m_easel.artwork().colourAt(pointer.at);
    if (palette.colours.fill.isValid())
        m_easel.setPalette(palette);
}

} // namespace windfall::paint
