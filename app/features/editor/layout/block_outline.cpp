#include "app/features/editor/layout/block_outline.h"

#include <QLineF>
#include <QPainterPath>

namespace windfall {
namespace {

// Draws a polygon clockwise, and rounds each corner.
class OutlinePen {
public:
    void corner(double x, double y, double radius = 4) { m_corners.append({{x, y}, radius}); }

    // The dent or tab by which blocks join, on a level edge of a block whose left side is at `left`.
    void joint(double left, double y, Qt::LayoutDirection heading)
    {
        constexpr QPointF corners[] = {
            {15, 0}, {23, metrics::notchDepth}, {37, metrics::notchDepth}, {45, 0}};
        for (int index = 0; index < 4; ++index) {
            const QPointF& at = corners[heading == Qt::LeftToRight ? index : 3 - index];
            corner(left + at.x(), y + at.y(), 3);
        }
    }

    // The corners go on from where `path` ends, or else start it.
    QPainterPath finish(QPainterPath path = {}) const
    {
        const qsizetype count = m_corners.size();
        const bool isBegun = path.elementCount() > 0;
        for (qsizetype index = 0; index < count; ++index) {
            const Corner& here = m_corners[index];
            const QPointF from =
                index == 0 && isBegun ? path.currentPosition() : m_corners[(index + count - 1) % count].at;
            const QPointF entry = here.towards(from);
            if (index == 0 && !isBegun)
                path.moveTo(entry);
            else
                path.lineTo(entry);
            if (here.radius > 0)
                path.quadTo(here.at, here.towards(m_corners[(index + 1) % count].at));
        }
        path.closeSubpath();
        return path;
    }

private:
    struct Corner {
        QPointF at;
        double radius = 0;

        QPointF towards(QPointF neighbour) const
        {
            const QLineF edge(at, neighbour);
            return edge.isNull() ? at : edge.pointAt(std::min(0.5, radius / edge.length()));
        }
    };

    QList<Corner> m_corners;
};

QPainterPath statementOutline(Shape shape, QSizeF size, const QList<MouthLayout>& mouths,
                              bool isDefinitionHat)
{
    const double width = size.width();
    OutlinePen pen;
    QPainterPath dome;
    if (isDefinitionHat) {
        pen.corner(0, -metrics::hatRise, 20);
        pen.corner(width, -metrics::hatRise, 20);
    } else if (shape == Shape::Hat) {
        constexpr double pull = -metrics::hatRise * 4 / 3;
        dome.cubicTo(26, pull, 70, pull, 96, 0);
        pen.corner(width, 0);
    } else {
        pen.corner(0, 0);
        pen.joint(0, 0, Qt::LeftToRight);
        pen.corner(width, 0);
    }
    for (const MouthLayout& mouth : mouths) {
        const double bottom = mouth.top + mouth.height;
        pen.corner(width, mouth.top);
        pen.joint(metrics::mouthIndent, mouth.top, Qt::RightToLeft);
        pen.corner(metrics::mouthIndent, mouth.top);
        pen.corner(metrics::mouthIndent, bottom);
        if (mouth.stack.rows.isEmpty() || mouth.stack.rows.last().block->shape != Shape::Cap)
            pen.joint(metrics::mouthIndent, bottom, Qt::LeftToRight);
        pen.corner(width, bottom);
    }
    pen.corner(width, size.height());
    if (shape != Shape::Cap)
        pen.joint(0, size.height(), Qt::RightToLeft);
    pen.corner(0, size.height());
    if (!dome.isEmpty())
        pen.corner(0, 0, 0);
    return pen.finish(dome);
}

} // namespace

const QPainterPath& outlineOf(const BlockLayout& block)
{
    if (block.cachedOutline.isEmpty()) {
        block.cachedOutline =
            isValueShape(block.shape)
                ? plainOutline(block.shape, QRectF({}, block.size))
                : statementOutline(block.shape, block.size, block.mouths, isDefinition(block.block));
    }
    return block.cachedOutline;
}

QPainterPath plainOutline(Shape shape, const QRectF& rect)
{
    if (!isValueShape(shape))
        return statementOutline(shape, rect.size(), {}, false).translated(rect.topLeft());
    const double end = std::min(rect.height(), rect.width()) / 2;
    QPainterPath path;
    if (shape == Shape::Reporter) {
        path.addRoundedRect(rect, end, end);
        return path;
    }
    path.addPolygon(QPolygonF({{rect.left(), rect.center().y()},
                               {rect.left() + end, rect.top()},
                               {rect.right() - end, rect.top()},
                               {rect.right(), rect.center().y()},
                               {rect.right() - end, rect.bottom()},
                               {rect.left() + end, rect.bottom()}}));
    path.closeSubpath();
    return path;
}

QPainterPath outlineOf(const BlockPart& part)
{
    if (part.inner)
        return outlineOf(*part.inner).translated(part.rect.topLeft());
    if (part.kind == BlockPart::Kind::Prototype)
        return plainOutline(Shape::Stack, part.rect);
    if (part.kind != BlockPart::Kind::Dropdown)
        return plainOutline(part.kind == BlockPart::Kind::EmptyBoolean ? Shape::Boolean : Shape::Reporter,
                            part.rect);
    QPainterPath path;
    path.addRoundedRect(part.rect, 4, 4);
    return path;
}

} // namespace windfall
