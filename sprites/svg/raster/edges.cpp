#include "sprites/svg/raster/edges.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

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

// Of two lengths in 64ths of a pixel. Chromium divides short ones by a table of inverses.
Fixed roughQuotient(qint64 above, qint64 below)
{
    if (std::abs(below) >= 8 && std::abs(below) < 1024 && std::abs(above) < 4096)
        return above * ((1 << 22) / below) >> 6;
    return above * fixedOne / below;
}

// `degree` is that of the curve which the edge is part of.
Edge edgeBetween(double top, double bottom, Fixed topX, Fixed bottomX, int degree)
{
    const qint64 across = (bottomX - topX) >> 10;
    const auto down = qint64((bottom - top) * 64);
    const Fixed slope = degree == 3 ? across * fixedOne / down : roughQuotient(across, down);
    const qint64 coarseSlope = std::abs(degree > 1 ? slope >> 10 : slope);
    const Fixed steepness = across == 0 || coarseSlope == 0 ? std::numeric_limits<int>::max()
                            : coarseSlope < 1024            ? (1 << 22) / coarseSlope
                                                            : std::abs(roughQuotient(down, across));
    return {top, bottom, topX, slope, steepness};
}

// Chromium keeps 256ths of a pixel, and moves a curve as a whole so that it starts on the grid.
Curve startingOnGrid(Curve curve)
{
    const auto cutShort = [](double place) { return std::trunc(double(float(place)) * 256) / 256; };
    const double shift = onGrid(curve.start().y()) - cutShort(curve.start().y());
    for (QPointF& point : curve.points)
        point = {cutShort(point.x()), cutShort(point.y()) + shift};
    return curve;
}

// A steep step of a quadratic slides along itself, to end on a whole pixel.
Edge steepEdge(double top, Fixed topX, QPointF end, double lastY)
{
    Edge edge = edgeBetween(top, end.y(), topX, Fixed(end.x() * fixedOne), 2);
    edge.bottom = std::min(std::floor(end.y() + 0.5), lastY);
    return edge;
}

// Whether the step after this one is much the same, and neither is flat.
bool isGentleBend(QPointF step, QPointF nextStep)
{
    const QPointF change = nextStep - step;
    return std::abs(nextStep.x()) >= 2 * std::abs(change.x()) && nextStep.y() >= 2 * std::abs(change.y())
           && step.y() >= 1;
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
        double t = curve.degree > 1
                       ? 0.5
                       : (side - dot(curve.start(), axis)) / dot(curve.end() - curve.start(), axis);
        for (int halvings = 2; halvings < 20 && curve.degree > 1; ++halvings)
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
    EdgeCollector(const QRectF& area, std::optional<QRectF> cuttingPage, bool isConvex)
        : m_isConvex(isConvex), m_area(area.adjusted(-1, -1, 1, 1)), m_cuttingPage(cuttingPage)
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
        if (box.right() < m_area.left() || box.left() > m_area.right()) {
            addLine(curve.start(), curve.end());
        } else if (curve.degree == 1) {
            QPointF from = curve.start();
            for (const double t : m_cuttingPage ? crossingsOf(curve, *m_cuttingPage) : Places())
                addLine(std::exchange(from, curve.at(t)), curve.at(t));
            addLine(from, curve.end());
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

    void addFalling(const Curve& exactCurve, int winding)
    {
        const Curve curve = startingOnGrid(exactCurve);
        const int steps = 1 << halvingsFor(curve);
        const double lastY = onGrid(exactCurve.end().y());
        const size_t firstEdge = edges.size();
        QPointF before = curve.start();
        QPointF point = curve.at(1.0 / steps);
        double y = before.y();
        auto x = Fixed(before.x() * fixedOne);
        Fixed drift = 0; // Of a cubic, which goes on from wherever its rough slopes have taken it.
        for (int i = 1; i <= steps; ++i) {
            const QPointF after = curve.at(double(i + 1) / steps);
            const QPointF step = point - before;
            const double bottom = i == steps ? lastY : std::min(onGrid(point.y()), lastY);
            const bool isSteep =
                i < steps && curve.degree == 2 && step.y() >= 2 && 64 * step.y() > std::abs(step.x());
            const Fixed fromX = std::exchange(x, Fixed(point.x() * fixedOne) + (i < steps ? drift : 0));
            if (bottom > y) {
                Edge edge = isSteep ? steepEdge(y, fromX, point, lastY)
                                    : edgeBetween(y, bottom, fromX, x, curve.degree);
                edge.winding = winding;
                edge.startsCurve = edges.size() == firstEdge;
                edge.bendsGently = isGentleBend(step, after - point);
                if (!m_isConvex) {
                    drift += curve.degree == 3 ? edge.xAt(edge.bottom) - x : 0;
                    x = edge.xAt(edge.bottom);
                } else if (isSteep) {
                    x -= Fixed(double(edge.slope) * (point.y() - edge.bottom));
                }
                y = edge.bottom;
                edges.push_back(edge);
            }
            before = std::exchange(point, after);
        }
    }

    void addLine(QPointF from, QPointF to)
    {
        const int winding = from.y() < to.y() ? 1 : -1;
        if (winding < 0)
            std::swap(from, to);
        if (onGrid(from.y()) < onGrid(to.y())) {
            edges.push_back(
                edgeBetween(onGrid(from.y()), onGrid(to.y()), toFixed(from.x()), toFixed(to.x()), 1));
            edges.back().winding = winding;
        }
    }

    bool m_isConvex;
    QRectF m_area;
    std::optional<QRectF> m_cuttingPage;
};

} // namespace

// Sideways, Chromium keeps 256ths of a pixel. Nothing as far out as the limit is on any page.
Fixed toFixed(double x)
{
    constexpr double limit = 1 << 30;
    return Fixed(float(std::clamp(x, -limit, limit)) * 256) * 256;
}

std::vector<Edge> edgesOf(const Path& outline, const QRectF& area, const QRectF& page, bool isConvex)
{
    EdgeCollector collector(
        area, page.contains(outline.looseBounds().rect()) ? std::nullopt : std::optional(page), isConvex);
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
