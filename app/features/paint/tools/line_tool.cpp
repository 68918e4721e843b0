#include "app/features/paint/tools/line_tool.h"

#include "app/features/paint/artwork/node_path.h"

namespace windfall::paint {

Mark LineTool::markBetween(QPointF start, const Pointer& pointer) const
{
    constexpr double neatAngle = 45;
    constexpr double catchPixels = 7;
    const auto caught = [&](QPointF point) {
        const VectorArt* drawing = m_easel.vectorArt();
        const auto end = drawing ? drawing->lineEndNear(point, catchPixels * pointer.pixel) : std::nullopt;
        return end ? end->point : point;
    };
    QLineF line(caught(start), pointer.at);
    if (pointer.hasShift())
        line.setAngle(std::round(line.angle() / neatAngle) * neatAngle);
    else if (caught(pointer.at) != line.p1())
        line.setP2(caught(pointer.at));
    const Palette& palette = m_easel.palette();
    Mark mark{.colours = {.outline = palette.ink(), .outlineWidth = double(palette.brushSize)}};
    mark.shape.moveTo(line.p1()).lineTo(line.p2());
    return mark;
}

QString LineTool::measureOf(QSizeF size) const
{
    return QString::number(qRound(std::hypot(size.width(), size.height())));
}

void LineTool::putOn(Artwork& artwork, const Mark& mark) const
{
    constexpr double rounding = 0.05;
    const svg::Contour& line = mark.shape.contours.front();
    VectorArt* drawing = artwork.asVector();
    const auto joint = drawing ? drawing->lineEndNear(line.start, rounding) : std::nullopt;
    if (joint && joint->colours.outline == mark.colours.outline
        && std::abs(joint->colours.outlineWidth - mark.colours.outlineWidth) < rounding) {
        NodePath path(drawing->shapeOf(joint->leaf));
        if (path.extend(line.start, line.end(), rounding))
            return drawing->setShape(joint->leaf, path.outline());
    }
    artwork.add(mark);
}

} // namespace windfall::paint
