#include "sprites/svg/raster/edges.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace windfall::svg {
namespace {

constexpr int mostHalvings = 6;
// A larger curve is halved first, so that it stays smooth and most of it can be left out.
constexpr double largestCurveSide = 1024;
constexpr size_t mostEdges = 4'000'000;

double onGrid(double y)
{
    return std::floor(y / edgeGrid + 0.5) * edgeGrid;
}

// Sideways, Chromium keeps 256ths of a pixel.
double cutShort(double x)
{
    return std::floor(double(float(x)) * 256) / 256;
}

// Each halving of a curve quarters its distance from its chords. The aim is an eighth of a pixel.
int halvingsFor(QPointF bulge)
{
    const double larger = std::max(std::abs(bulge.x()), std::abs(bulge.y()));
    const double smaller = std::min(std::abs(bulge.x()), std::abs(bulge.y()));
    return int(std::bit_width(uint(std::lround((larger + smaller / 2) * 8)))) / 2;
}

int halvingsFor(const Curve& curve)
{
    const auto& p = curve.points;
    if (curve.degree == 2)
        return std::clamp(halvingsFor((2 * p[1] - p[0] - p[2]) / 4), 1, mostHalvings);
    const QPointF first = (8 * p[0] - 15 * p[1] + 6 * p[2] + p[3]) / 27;
    const QPointF second = (p[0] + 6 * p[1] - 15 * p[2] + 8 * p[3]) / 27;
    const QPointF bulge(std::max(std::abs(first.x()), std::abs(second.x())),
                        std::max(std::abs(first.y()), std::abs(second.y())));
    return std::min(halvingsFor(bulge) + 1, mostHalvings);
}

// Where a curve that never turns back crosses the sides of `page`.
Places crossingsOf(const Curve& curve, const QRectF& page)
{
    Places places;
    const auto addCrossing = [&](QPointF axis, double side) {
        const bool startsBefore = dot(curve.start(), axis) < side;
        if ((dot(curve.start(), axis) - side) * (dot(curve.end(), axis) - side) >= 0)
            return;
        double t = 0.5;
        for (int halvings = 2; halvings < 20; ++halvings)
            t += std::ldexp((dot(curve.at(t), axis) < side) == startsBefore ? 1 : -1, -halvings);
        places.insert(std::ranges::upper_bound(places, t), t);
    };
    addCrossing({1, 0}, page.left());
    addCrossing({1, 0}, page.right());
    addCrossing({0, 1}, page.top());
    addCrossing({0, 1}, page.bottom());
    return places;
}

class EdgeCollector {
public:
    EdgeCollector(const QRectF& area, std::optional<QRectF> cuttingPage)
        : m_area(area.adjusted(-1, -1, 1, 1)), m_cuttingPage(cuttingPage)
    {
    }

    void add(const Curve& curve)
    {
        Extent bounds;
        for (int i = 0; i <= curve.degree; ++i)
            bounds.add(curve.points[i]);
        const QRectF box = bounds.rect();
        if (box.bottom() < m_area.top() || box.top() > m_area.bottom() || edges.size() > mostEdges)
            return;
        if (curve.degree == 1 || box.right() < m_area.left() || box.left() > m_area.right()) {
            addLine({curve.start().x(), onGrid(curve.start().y())},
                    {curve.end().x(), onGrid(curve.end().y())}, 1);
        } else if (std::max(box.width(), box.height()) > largestCurveSide) {
            const auto [first, second] = curve.splitAt(0.5);
            add(first);
            add(second);
        } else if (curve.isElliptical()) {
            for (const Curve& quadratic : quadraticsOf(curve))
                add(quadratic);
        } else {
            for (const Curve& piece : curve.splitAt(curve.extremes(Qt::Vertical)))
                m_cuttingPage ? addCutAtPage(piece) : addOneWay(piece);
        }
    }

    std::vector<Edge> edges;

private:
    void addCutAtPage(const Curve& curve)
    {
        for (const Curve& piece : curve.splitAt(curve.extremes(Qt::Horizontal))) {
            for (const Curve& part : piece.splitAt(crossingsOf(piece, *m_cuttingPage)))
                addOneWay(part);
        }
    }

    void addOneWay(const Curve& curve)
    {
        if (curve.start().y() <= curve.end().y())
            addFalling(curve, 1);
        else
            addFalling(curve.reversed(), -1);
    }

    void addFalling(const Curve& curve, int winding)
    {
        const int steps = 1 << halvingsFor(curve);
        const double lastY = onGrid(curve.end().y());
        // The curve is moved as a whole so that it starts on the grid.
        const QPointF shift(0, onGrid(curve.start().y()) - curve.start().y());
        QPointF from = curve.start() + shift;
        QPointF exactFrom = from;
        for (int i = 1; i < steps; ++i) {
            const QPointF exact = curve.at(double(i) / steps) + shift;
            QPointF to(exact.x(), std::max(from.y(), std::min(onGrid(exact.y()), lastY)));
            if (curve.degree == 2 && exact.y() - exactFrom.y() >= 2) {
                // A steep step slides along itself to a whole pixel.
                to.setY(std::min(std::floor(exact.y() + 0.5), lastY));
                to.rx() += (exact.x() - from.x()) / (exact.y() - from.y()) * (to.y() - exact.y());
            }
            addLine(from, to, winding);
            from = to;
            exactFrom = exact;
        }
        addLine(from, {curve.end().x(), lastY}, winding);
    }

    void addLine(QPointF from, QPointF to, int winding)
    {
        if (from.y() > to.y())
            addLine(to, from, -winding);
        else if (from.y() < to.y())
            edges.push_back({from.y(), to.y(), cutShort(from.x()),
                             (cutShort(to.x()) - cutShort(from.x())) / (to.y() - from.y()), winding});
    }

    QRectF m_area;
    std::optional<QRectF> m_cuttingPage;
};

} // namespace

std::vector<Edge> edgesOf(const Path& outline, const QRectF& area, const QRectF& page)
{
    EdgeCollector collector(area,
                            page.contains(outline.looseBounds().rect()) ? std::nullopt : std::optional(page));
    for (const Contour& contour : outline.contours) {
        for (const Curve& curve : contour.curves)
            collector.add(curve);
        collector.add(Curve::line(contour.end(), contour.start));
    }
    return std::move(collector.edges);
}

std::vector<Curve> quadraticsOf(const Curve& ellipsePiece)
{
    const auto& p = ellipsePiece.points;
    const double weight = ellipsePiece.weight;
    double error = length(p[0] - 2 * p[1] + p[2]) * std::abs((weight - 1) / (4 * (weight + 1)));
    std::vector<Curve> pieces{ellipsePiece};
    for (; error > 0.25 && pieces.size() < 32; error /= 4) {
        std::vector<Curve> halves;
        for (const Curve& piece : pieces) {
            const auto [first, second] = piece.splitAt(0.5);
            halves.insert(halves.end(), {first, second});
        }
        pieces = std::move(halves);
    }
    for (Curve& piece : pieces)
        piece.weight = 1;
    return pieces;
}

} // namespace windfall::svg
