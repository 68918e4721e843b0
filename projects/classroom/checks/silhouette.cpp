#include "projects/classroom/checks/silhouette.h"

#include "sprites/touching/touching.h"

#include <limits>
#include <numeric>

namespace windfall {
namespace {

// Grows with the point's angle about the origin, and is much cheaper than the angle.
double turnAround(QPointF point)
{
    const double rightward = point.isNull() ? 0 : point.x() / point.manhattanLength();
    return point.y() < 0 ? rightward - 1 : 1 - rightward;
}

} // namespace

Silhouette::Silhouette(const World& world, const Target& target) : m_corners(outlineOnStage(world, target))
{
    if (m_corners.isEmpty())
        m_corners.append({target.pose.x, target.pose.y});
    // An outline lists its left side and then its right, both from the top. Here they must go round.
    const QPointF mean =
        std::accumulate(m_corners.cbegin(), m_corners.cend(), QPointF()) / double(m_corners.size());
    if (std::isfinite(mean.manhattanLength()))
        std::ranges::sort(m_corners, {}, [mean](QPointF corner) { return turnAround(corner - mean); });
}

QPointF Silhouette::middle() const
{
    QPointF moment;
    double area = 0;
    for (qsizetype index = 0; index < m_corners.size(); ++index) {
        const QPointF a = m_corners[index];
        const QPointF b = m_corners[(index + 1) % m_corners.size()];
        const double cross = a.x() * b.y() - b.x() * a.y();
        area += cross;
        moment += (a + b) * cross;
    }
    if (std::abs(area) >= 1)
        return moment / (3 * area);
    const Bounds box = bounds();
    return {(box.left + box.right) / 2, (box.bottom + box.top) / 2};
}

// Convex shapes that are apart have a line between them, parallel to a side of one of them.
double Silhouette::gapTo(const Silhouette& other) const
{
    const QPointF between = other.middle() - middle();
    double widest = separationAlong(between.isNull() ? QPointF(0, 1) : between, other);
    for (const QList<QPointF>* corners : {&m_corners, &other.m_corners}) {
        for (qsizetype index = 0; index < corners->size(); ++index) {
            const QPointF side = corners->at((index + 1) % corners->size()) - corners->at(index);
            if (!side.isNull())
                widest = std::max(widest, separationAlong({side.y(), -side.x()}, other));
        }
    }
    return widest;
}

double Silhouette::separationAlong(QPointF direction, const Silhouette& other) const
{
    const auto span = [&](const QList<QPointF>& corners) {
        double lowest = std::numeric_limits<double>::infinity();
        double highest = -lowest;
        for (const QPointF corner : corners) {
            lowest = std::min(lowest, QPointF::dotProduct(corner, direction));
            highest = std::max(highest, QPointF::dotProduct(corner, direction));
        }
        return std::pair(lowest, highest);
    };
    const auto [ownLowest, ownHighest] = span(m_corners);
    const auto [otherLowest, otherHighest] = span(other.m_corners);
    return std::max(otherLowest - ownHighest, ownLowest - otherHighest)
           / std::hypot(direction.x(), direction.y());
}

} // namespace windfall
