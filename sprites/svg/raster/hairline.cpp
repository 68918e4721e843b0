#include "sprites/svg/raster/edges.h"
#include "sprites/svg/raster/scan_converter.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace windfall::svg {
namespace {

int hairlineSteps(const Curve& curve)
{
    const auto& p = curve.points;
    if (curve.degree == 1)
        return 1;
    if (curve.degree == 2) {
        const QPointF bulge = (p[0] + p[2]) / 2 - p[1];
        const auto wholePixels = [](double distance) {
            return uint(std::ceil(std::min(std::abs(distance), 1e4)));
        };
        const uint across = wholePixels(bulge.x());
        const uint down = wholePixels(bulge.y());
        return 1 << std::min(int(std::bit_width(std::max(across, down) + std::min(across, down) / 2) + 1) / 2,
                             5);
    }
    const QPointF first = p[1] - (2 * p[0] + p[3]) / 3;
    const QPointF second = p[2] - (p[0] + 2 * p[3]) / 3;
    double bulge =
        std::max({std::abs(first.x()), std::abs(first.y()), std::abs(second.x()), std::abs(second.y())});
    int steps = 1;
    for (; bulge >= 0.125 && steps < 512; bulge /= 4)
        steps *= 2;
    return steps;
}

// Moves the start backwards, along with any control points that lie on it.
Curve lengthenedAtStart(Curve curve, double distance)
{
    const QPointF direction = curve.isPoint() ? QPointF(-1, 0) : curve.directionAt(0);
    const QPointF start = curve.start();
    for (int i = 0; i < curve.degree && curve.points[i] == start; ++i)
        curve.points[i] -= direction * distance / length(direction);
    return curve;
}

class HairlinePainter {
public:
    HairlinePainter(double width, Blender& blender) : m_width(width), m_blender(blender) {}

    // Gives the number of steps taken.
    qint64 draw(const Curve& curve)
    {
        qint64 work = 0;
        if (curve.isElliptical()) {
            for (const Curve& quadratic : quadraticsOf(curve))
                work += draw(quadratic);
            return work;
        }
        const int steps = hairlineSteps(curve);
        for (int i = 0; i < steps; ++i)
            work += drawLine(curve.at(double(i) / steps), curve.at(double(i + 1) / steps));
        return work;
    }

private:
    // Each step along the longer axis shares its ink between the two nearest pixels.
    qint64 drawLine(QPointF from, QPointF to)
    {
        constexpr int stepsPerPixel = 10;
        const bool isSteep = std::abs(to.x() - from.x()) <= std::abs(to.y() - from.y());
        const QRect& area = m_blender.area();
        const QRectF range = isSteep ? QRect(area.topLeft().transposed(), area.size().transposed()) : area;
        if (isSteep) {
            from = from.transposed();
            to = to.transposed();
        }
        if (from.x() > to.x())
            std::swap(from, to);
        const int first = int(std::clamp(std::floor(from.x()), range.left(), range.right()));
        const int end = int(std::clamp(std::ceil(to.x()), range.left(), range.right()));
        const double slope = (to.y() - from.y()) / (to.x() - from.x());
        for (int x = first; x < end && from.x() < to.x(); ++x) {
            const double ink = m_width * (std::min<double>(x + 1, to.x()) - std::max<double>(x, from.x()));
            const double y = from.y() + slope * (x + 0.5 - from.x()) - 0.5;
            if (y < range.top() - 1 || y > range.bottom())
                continue;
            const int row = int(std::floor(y));
            plot({x, row}, isSteep, ink * (row + 1 - y));
            plot({x, row + 1}, isSteep, ink * (y - row));
        }
        return qint64(end - first + 1) * stepsPerPixel;
    }

    void plot(QPoint pixel, bool isTransposed, double coverage)
    {
        if (isTransposed)
            pixel = pixel.transposed();
        if (m_blender.area().contains(pixel))
            m_blender.blend(pixel.x(), pixel.y(), 1, int(coverage * 255));
    }

    double m_width;
    Blender& m_blender;
};

} // namespace

void drawHairline(const Path& outline, double width, Qt::PenCapStyle cap, Blender& blender,
                  WorkBudget& budget)
{
    // A cap lengthens the line by its own area.
    const double capLength = cap == Qt::SquareCap ? 0.5 : std::numbers::pi / 8;
    HairlinePainter painter(width, blender);
    for (const Contour& contour : outline.contours) {
        const bool hasCaps = cap != Qt::FlatCap && (!contour.isClosed || contour.curves.size() == 1);
        for (size_t i = 0; i < contour.curves.size(); ++i) {
            Curve curve = contour.curves[i];
            if (hasCaps && i == 0)
                curve = lengthenedAtStart(curve, capLength);
            if (hasCaps && i + 1 == contour.curves.size())
                curve = lengthenedAtStart(curve.reversed(), capLength).reversed();
            if (!budget.spend(painter.draw(curve)))
                return;
        }
    }
}

} // namespace windfall::svg
