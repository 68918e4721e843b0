#include "sprites/svg/geometry/path.h"

#include <algorithm>
#include <numbers>

namespace windfall::svg {
namespace {

constexpr double quarterCircleWeight = std::numbers::sqrt2 / 2;

void appendToPainterPath(QPainterPath& path, const Curve& curve)
{
    const auto& p = curve.points;
    if (curve.degree == 1) {
        path.lineTo(p[1]);
    } else if (curve.degree == 2) {
        const double pull = 4 * curve.weight / (3 * (1 + curve.weight));
        path.cubicTo(p[0] + (p[1] - p[0]) * pull, p[2] + (p[1] - p[2]) * pull, p[2]);
    } else {
        path.cubicTo(p[1], p[2], p[3]);
    }
}

} // namespace

Extent::Extent(const QRectF& rect)
{
    add(rect.topLeft());
    add(rect.bottomRight());
}

void Extent::add(QPointF point)
{
    m_left = std::min(m_left, point.x());
    m_top = std::min(m_top, point.y());
    m_right = std::max(m_right, point.x());
    m_bottom = std::max(m_bottom, point.y());
}

void Extent::add(const Extent& other)
{
    if (other.hasPoints()) {
        add(QPointF(other.m_left, other.m_top));
        add(QPointF(other.m_right, other.m_bottom));
    }
}

QRectF Extent::rect() const
{
    return hasPoints() ? QRectF(QPointF(m_left, m_top), QPointF(m_right, m_bottom)) : QRectF();
}

Extent Extent::mapped(const QTransform& transform) const
{
    return hasPoints() ? Extent(transform.mapRect(rect())) : *this;
}

Extent Extent::grown(double margin) const
{
    return hasPoints() ? Extent(rect().adjusted(-margin, -margin, margin, margin)) : *this;
}

void Contour::quadraticTo(QPointF control, QPointF point, double weight)
{
    curves.push_back({2, {end(), control, point}, weight});
}

void Contour::cubicTo(QPointF first, QPointF second, QPointF point)
{
    curves.push_back({3, {end(), first, second, point}});
}

void Contour::close()
{
    if (curves.empty() || end() != start)
        lineTo(start);
    isClosed = true;
}

Path Path::ofRectangle(const QRectF& rect, QSizeF cornerRadii)
{
    const bool isRounded = !cornerRadii.isEmpty();
    const QPointF across(isRounded ? cornerRadii.width() : 0, 0);
    const QPointF down(0, isRounded ? cornerRadii.height() : 0);
    Path outline;
    Contour& contour = outline.moveTo(rect.topLeft() + across);
    const auto turnAt = [&](QPointF corner, QPointF before, QPointF after) {
        contour.lineTo(corner + before);
        if (isRounded)
            contour.quadraticTo(corner, corner + after, quarterCircleWeight);
    };
    turnAt(rect.topRight(), -across, down);
    turnAt(rect.bottomRight(), -down, -across);
    turnAt(rect.bottomLeft(), across, -down);
    turnAt(rect.topLeft(), down, across);
    contour.close();
    return outline;
}

Path Path::ofEllipse(QPointF centre, QSizeF radii)
{
    const QPointF right(radii.width(), 0);
    const QPointF down(0, radii.height());
    Path outline;
    Contour& contour = outline.moveTo(centre + right);
    for (const QPointF& next : {down, -right, -down, right})
        contour.quadraticTo(contour.end() + next, centre + next, quarterCircleWeight);
    contour.close();
    return outline;
}

Path Path::fromPainterPath(const QPainterPath& path)
{
    Path outline;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo())
            outline.moveTo(element);
        else if (element.isLineTo())
            outline.contours.back().lineTo(element);
        else if (element.isCurveTo())
            outline.contours.back().cubicTo(element, path.elementAt(i + 1), path.elementAt(i + 2));
    }
    for (Contour& contour : outline.contours)
        contour.isClosed = !contour.curves.empty() && contour.end() == contour.start;
    return outline;
}

QPainterPath Path::toPainterPath() const
{
    QPainterPath path;
    for (const Contour& contour : contours) {
        path.moveTo(contour.start);
        for (const Curve& curve : contour.curves)
            appendToPainterPath(path, curve);
        if (contour.isClosed)
            path.closeSubpath();
    }
    return path;
}

void Path::append(const Path& other)
{
    contours.insert(contours.end(), other.contours.begin(), other.contours.end());
}

Path Path::mapped(const QTransform& transform) const
{
    Path outline = *this;
    for (Contour& contour : outline.contours) {
        contour.start = transform.map(contour.start);
        for (Curve& curve : contour.curves) {
            for (int i = 0; i <= curve.degree; ++i)
                curve.points[i] = transform.map(curve.points[i]);
        }
    }
    return outline;
}

qsizetype Path::curveCount() const
{
    qsizetype count = 0;
    for (const Contour& contour : contours)
        count += qsizetype(contour.curves.size());
    return count;
}

Extent Path::bounds() const
{
    Extent bounds;
    for (const Contour& contour : contours) {
        bounds.add(contour.start);
        for (const Curve& curve : contour.curves) {
            bounds.add(curve.end());
            for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical}) {
                for (const double t : curve.extremes(axis))
                    bounds.add(curve.at(t));
            }
        }
    }
    return bounds;
}

Extent Path::looseBounds() const
{
    Extent bounds;
    for (const Contour& contour : contours) {
        for (const Curve& curve : contour.curves) {
            for (int i = 0; i <= curve.degree; ++i)
                bounds.add(curve.points[i]);
        }
    }
    return bounds;
}

std::optional<QRectF> Path::asRectangle() const
{
    if (contours.size() != 1 || contours[0].end() != contours[0].start)
        return std::nullopt;
    QVarLengthArray<QPointF, 6> headings;
    for (const Curve& side : contours[0].curves) {
        const QPointF step = side.end() - side.start();
        if (side.degree != 1 || (step.x() != 0 && step.y() != 0) || headings.size() > 5)
            return std::nullopt;
        if (!step.isNull() && (headings.isEmpty() || headings.last() != step / step.manhattanLength()))
            headings.append(step / step.manhattanLength());
    }
    if (headings.size() == 5 && headings.first() == headings.last()) // It starts in the middle of a side.
        headings.removeLast();
    const bool goesOnceRound = headings.size() == 4 && headings[0] == -headings[2]
                               && headings[1] == -headings[3] && dot(headings[0], headings[1]) == 0;
    return goesOnceRound ? std::optional(looseBounds().rect()) : std::nullopt;
}

} // namespace windfall::svg
