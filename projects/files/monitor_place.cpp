#include "projects/files/monitor_place.h"

#include <set>

namespace windfall {

QPointF freeMonitorPlace(QSizeF size, const QList<QRectF>& taken)
{
    constexpr double gap = 5;
    constexpr qsizetype mostThatFit = 100;
    const double stagger = gap + 12 * double(taken.size() % 12);
    if (taken.size() > mostThatFit)
        return {stagger, stagger};
    std::set<double> lefts = {gap};
    std::set<double> tops = {gap};
    for (const QRectF& other : taken) {
        lefts.insert(std::max(gap, other.right() + gap));
        tops.insert(std::max(gap, other.bottom() + gap));
    }
    for (const double left : lefts) {
        for (const double top : tops) {
            const QRectF place({left, top}, size);
            if (place.right() <= stageWidth && place.bottom() <= stageHeight
                && std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); }))
                return place.topLeft();
        }
    }
    return {stagger, stagger};
}

} // namespace windfall
