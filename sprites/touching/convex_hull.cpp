#include "sprites/touching/convex_hull.h"

#include "sprites/drawing/effects.h"
#include "sprites/touching/solid_mask.h"

namespace windfall {
namespace {

// Scratch looks at every pixel. Past this many a side we look at fewer, so that no file can stall us.
constexpr int mostSamplesPerSide = 8192;
constexpr int mostDistortedSamplesPerSide = 2048;

// Adds a point to one side of the hull, dropping those that it leaves inside. `side` is 1 or -1.
void extendChain(ConvexHull& chain, QPointF point, int side)
{
    while (chain.size() >= 2) {
        const QPointF last = chain.last() - chain[chain.size() - 2];
        const QPointF next = point - chain.last();
        if ((last.x() * next.y() - last.y() * next.x()) * side > 0)
            break;
        chain.removeLast();
    }
    chain.append(point);
}

} // namespace

ConvexHull traceConvexHull(const SolidMask& mask, QSizeF pictureSize, const Effects& effects)
{
    const bool distorted = effects.changeShape();
    const auto isSolid = [&](double x, double y) {
        QPointF point(float(x / pictureSize.width()), float(y / pictureSize.height()));
        if (distorted)
            point = effects.distort(point, pictureSize);
        return mask.isSolidAround(sensedTexel(point.x(), mask.size().width()),
                                  sensedTexel(point.y(), mask.size().height()));
    };
    const int stride = 1
                       + int(std::max(pictureSize.width(), pictureSize.height()))
                             / (distorted ? mostDistortedSamplesPerSide : mostSamplesPerSide);

    ConvexHull leftSide;
    ConvexHull rightSide;
    for (int y = 0; y < pictureSize.height(); y += stride) {
        int left = 0;
        while (left < pictureSize.width() && !isSolid(left, y))
            left += stride;
        if (left >= pictureSize.width())
            continue;
        double right = pictureSize.width() - 1;
        while (right > left && !isSolid(right, y))
            right -= stride;
        extendChain(leftSide, QPointF(left, y), -1);
        extendChain(rightSide, QPointF(std::max<double>(right, left), y), 1);
    }
    return leftSide + rightSide;
}

} // namespace windfall
