#include "app/features/paint/artwork/curve_fit.h"

#include <QtMath>

#include <span>

namespace windfall::paint {
namespace {

using Points = std::span<const QPointF>;
using svg::dot;
using svg::length;

QPointF unitAlong(QPointF vector)
{
    const double size = length(vector);
    return size > 0 ? vector / size : QPointF();
}

// How far along the points each of them is.
std::vector<double> distancesAlong(Points points)
{
    std::vector<double> distances = {0};
    for (size_t i = 1; i < points.size(); ++i)
        distances.push_back(distances.back() + length(points[i] - points[i - 1]));
    return distances;
}

// The cubic that comes nearest to each point at its place. Both tangents point into the curve.
svg::Curve nearestCubic(Points points, const std::vector<double>& places, QPointF leaving, QPointF arriving,
                        double wholeLength)
{
    const QPointF start = points.front();
    const QPointF end = points.back();
    double aa = 0, ab = 0, bb = 0, ar = 0, br = 0;
    for (size_t i = 0; i < points.size(); ++i) {
        const double t = places[i];
        const double s = 1 - t;
        const QPointF a = leaving * (3 * s * s * t);
        const QPointF b = arriving * (3 * s * t * t);
        const QPointF rest = points[i] - start * (s * s * (s + 3 * t)) - end * (t * t * (t + 3 * s));
        aa += dot(a, a);
        ab += dot(a, b);
        bb += dot(b, b);
        ar += dot(a, rest);
        br += dot(b, rest);
    }
    const double determinant = aa * bb - ab * ab;
    double first = (ar * bb - br * ab) / determinant;
    double second = (aa * br - ab * ar) / determinant;
    const auto isSensible = [&](double arm) { return arm > wholeLength / 100 && arm < wholeLength; };
    if (!isSensible(first) || !isSensible(second))
        first = second = wholeLength / 3;
    return {3, {start, start + leaving * first, end + arriving * second, end}};
}

double nearerPlace(const svg::Curve& curve, QPointF point, double t)
{
    constexpr double step = 1e-4;
    const QPointF speed = (curve.at(t + step) - curve.at(t - step)) / (2 * step);
    const double squared = dot(speed, speed);
    return squared > 0 ? std::clamp(t + dot(point - curve.at(t), speed) / squared, 0.0, 1.0) : t;
}

void fitSmoothRun(svg::Contour& contour, Points points, QPointF leaving, QPointF arriving, double tolerance)
{
    constexpr int attempts = 4;
    std::vector<double> places = distancesAlong(points);
    const double wholeLength = places.back();
    for (double& place : places)
        place /= wholeLength;

    size_t worst = 0;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const svg::Curve curve = nearestCubic(points, places, leaving, arriving, wholeLength);
        double worstMiss = 0;
        for (size_t i = 1; i + 1 < points.size(); ++i) {
            places[i] = nearerPlace(curve, points[i], places[i]);
            if (const double miss = length(curve.at(places[i]) - points[i]); miss > worstMiss) {
                worstMiss = miss;
                worst = i;
            }
        }
        if (worstMiss <= tolerance) {
            contour.curves.push_back(curve);
            return;
        }
    }
    const size_t span = std::min({size_t(2), worst, points.size() - 1 - worst});
    const QPointF onward = unitAlong(points[worst + span] - points[worst - span]);
    fitSmoothRun(contour, points.first(worst + 1), leaving, -onward, tolerance);
    fitSmoothRun(contour, points.subspan(worst), onward, arriving, tolerance);
}

bool isStraight(Points points, double tolerance)
{
    const QPointF chord = points.back() - points.front();
    const QPointF along = unitAlong(chord);
    return !along.isNull() && std::ranges::all_of(points, [&](QPointF point) {
        const QPointF offset = point - points.front();
        return length(offset - along * std::clamp(dot(offset, along), 0.0, length(chord))) <= tolerance;
    });
}

// From one corner to the next.
void fitRun(svg::Contour& contour, Points points, double tolerance)
{
    if (isStraight(points, tolerance / 2)) {
        contour.lineTo(points.back());
        return;
    }
    const size_t span = points.size() > 6 ? 2 : 1;
    fitSmoothRun(contour, points, unitAlong(points[span] - points.front()),
                 unitAlong(points[points.size() - 1 - span] - points.back()), tolerance);
}

// Fits the runs between the points at which the way turns by more than `cornerDegrees`.
svg::Contour fitBetweenCorners(const QPolygonF& points, double tolerance, double cornerDegrees)
{
    svg::Contour contour{.start = points.first()};
    const double straightest = std::cos(qDegreesToRadians(cornerDegrees));
    qsizetype from = 0;
    for (qsizetype i = 1; i < points.size(); ++i) {
        if (i + 1 == points.size()
            || dot(unitAlong(points[i] - points[i - 1]), unitAlong(points[i + 1] - points[i]))
                   < straightest) {
            fitRun(contour, {points.constData() + from, size_t(i - from + 1)}, tolerance);
            from = i;
        }
    }
    return contour;
}

// It keeps the first point, and the last unless that is all but the first.
QPolygonF withoutClosePoints(const QPolygonF& points, double gap)
{
    QPolygonF kept(1, points.first());
    for (const QPointF point : points) {
        if (length(point - kept.last()) >= gap)
            kept.append(point);
    }
    if (kept.size() > 1)
        kept.last() = points.last();
    return kept;
}

// A fit is only checked at the points, and could bulge away from a long side.
QPolygonF withShortSides(const QPolygonF& points, double longest)
{
    constexpr double mostPieces = 64;
    QPolygonF dense(1, points.first());
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QPointF side = points[i] - points[i - 1];
        const int pieces = int(std::min(mostPieces, std::ceil(length(side) / longest)));
        for (int piece = 1; piece < pieces; ++piece)
            dense.append(points[i - 1] + side * piece / pieces);
        dense.append(points[i]);
    }
    return dense;
}

} // namespace

svg::Contour fitStroke(const QPolygonF& points, double tolerance)
{
    return fitBetweenCorners(withoutClosePoints(points, 2 * tolerance), tolerance, 75);
}

svg::Contour fitPolygon(const QPolygonF& polygon, double tolerance)
{
    QPolygonF closed = polygon;
    if (!closed.isClosed())
        closed.append(polygon.first());
    svg::Contour contour = fitBetweenCorners(
        withShortSides(withoutClosePoints(closed, tolerance / 2), 20 * tolerance), tolerance, 35);
    contour.close();
    return contour;
}

} // namespace windfall::paint
