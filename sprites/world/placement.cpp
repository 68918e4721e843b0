#include "sprites/world/placement.h"

#include "sprites/drawing/picture.h"

#include <limits>
#include <numbers>

namespace windfall {
namespace {

// Along one axis: `low` and `high` are the costume's edges while it is drawn at `from`.
double fenceAxis(double wanted, double from, double low, double high, double limit)
{
    const double step = wanted - from;
    if (high + step < -limit)
        return std::ceil(from - (limit + high));
    if (low + step > limit)
        return std::floor(from + (limit - low));
    return wanted;
}

} // namespace

Bounds Bounds::around(const QList<QPointF>& points)
{
    constexpr double far = std::numeric_limits<double>::infinity();
    Bounds bounds{far, -far, far, -far};
    for (const QPointF& point : points)
        bounds = bounds.united({point.x(), point.x(), point.y(), point.y()});
    return bounds;
}

Placement::Placement(const Picture& picture, QPointF pivot, const Pose& pose)
    : Placement(picture.size(), pivot, pose)
{
}

Placement Placement::ofStage()
{
    return {QSizeF(stageWidth, stageHeight), QPointF(stageWidth / 2.0, stageHeight / 2.0), {}};
}

Placement::Placement(QSizeF pictureSize, QPointF pivot, const Pose& pose)
    : m_pictureSize(pictureSize), m_scalePercent(float(std::abs(pose.size)))
{
    const double direction = pose.rotationStyle == RotationStyle::AllAround ? pose.direction : 90;
    const bool mirrored = pose.rotationStyle == RotationStyle::LeftRight && pose.direction < 0;
    const double percentDown = float(pose.size);
    const double percentAcross = mirrored ? -percentDown : percentDown;
    const double angle = (270 - direction) * std::numbers::pi / 180;
    const double cosine = float(std::cos(angle));
    const double sine = float(std::sin(angle));

    const double width = float(pictureSize.width() * percentAcross / 100);
    const double height = float(pictureSize.height() * percentDown / 100);
    m_leftwardX = float(width * cosine);
    m_leftwardY = float(width * sine);
    m_downwardX = float(height * -sine);
    m_downwardY = float(height * cosine);
    m_halfWidth = std::abs(0.5 * m_leftwardX) + std::abs(0.5 * m_downwardX);
    m_halfHeight = std::abs(0.5 * m_leftwardY) + std::abs(0.5 * m_downwardY);

    const double leftward = float((float(pivot.x()) - pictureSize.width() / 2) * percentAcross / 100);
    const double downward = -float((float(pivot.y()) - pictureSize.height() / 2) * percentDown / 100);
    m_middleOffset = {cosine * leftward - sine * downward, sine * leftward + cosine * downward};
    m_isSquare = direction / 90 == std::floor(direction / 90);
    moveTo(pose.x, pose.y);
}

QPointF Placement::fencedNearEdge(double x, double y) const
{
    const Bounds box = bounds();
    if (std::isnan(box.width() + box.height()))
        return {x, y}; // With either coordinate lost, Scratch fences neither.
    const double kept = std::min(mostKeptOnStage, std::floor(std::min(box.width(), box.height()) / 2));
    return {fenceAxis(x, pixel().x, box.left, box.right, stageWidth / 2.0 - kept),
            fenceAxis(y, pixel().y, box.bottom, box.top, stageHeight / 2.0 - kept)};
}

QPointF Placement::offsetFromMiddle(QPointF pixel) const
{
    const double width = m_pictureSize.width();
    const double height = m_pictureSize.height();
    const double leftward = float(0.5 - pixel.x() / width - 1 / width / 2);
    const double downward = float(pixel.y() / height - 0.5 + 1 / height / 2);
    return {leftward * m_leftwardX + downward * m_downwardX, leftward * m_leftwardY + downward * m_downwardY};
}

QList<QPointF> Placement::onStage(const ConvexHull& outline) const
{
    QList<QPointF> points;
    points.reserve(outline.size());
    for (const QPointF& pixel : outline) {
        const QPointF offset = offsetFromMiddle(pixel);
        points.append({float(offset.x() + middleX()), float(offset.y() + middleY())});
    }
    return points;
}

void Placement::measure(const ConvexHull& outline) const
{
    QList<QPointF> offsets = outline;
    for (QPointF& point : offsets)
        point = offsetFromMiddle(point);
    m_outlineOffsets = Bounds::around(offsets);
    m_measuredOutline = outline;
}

QTransform Placement::pictureToStage() const
{
    const double cornerX = middleX() + (double(m_leftwardX) - m_downwardX) / 2;
    const double cornerY = middleY() + (double(m_leftwardY) - m_downwardY) / 2;
    return {-m_leftwardX, -m_leftwardY, m_downwardX, m_downwardY, cornerX, cornerY};
}

Placement::Inverse Placement::inverse() const
{
    const double leftwardX = m_leftwardX;
    const double leftwardY = m_leftwardY;
    const double downwardX = m_downwardX;
    const double downwardY = m_downwardY;
    const double perArea = 1 / (leftwardX * downwardY - downwardX * leftwardY);
    return {.acrossPerX = float(perArea * downwardY),
            .acrossPerY = float(perArea * -downwardX),
            .acrossAtOrigin = float(perArea * (downwardX * middleY() - downwardY * middleX())),
            .downPerX = float(perArea * -leftwardY),
            .downPerY = float(perArea * leftwardX),
            .downAtOrigin = float(perArea * (leftwardY * middleX() - leftwardX * middleY()))};
}

} // namespace windfall
