#include "sprites/svg/geometry/curve.h"

#include <algorithm>
#include <cmath>

namespace windfall::svg {
namespace {

QPointF between(QPointF from, QPointF to, double t)
{
    return from + (to - from) * t;
}

std::pair<Curve, Curve> splitEllipsePiece(const Curve& curve, double t)
{
    const auto& p = curve.points;
    const double firstWeight = 1 + (curve.weight - 1) * t;
    const double secondWeight = curve.weight + (1 - curve.weight) * t;
    const double middleWeight = firstWeight + (secondWeight - firstWeight) * t;
    const QPointF first = between(p[0], p[1] * curve.weight, t);
    const QPointF second = between(p[1] * curve.weight, p[2], t);
    const QPointF middle = between(first, second, t) / middleWeight;
    return {{2, {p[0], first / firstWeight, middle}, firstWeight / std::sqrt(middleWeight)},
            {2, {middle, second / secondWeight, p[2]}, secondWeight / std::sqrt(middleWeight)}};
}

bool isNegligible(QPointF vector)
{
    return vector.manhattanLength() < 1e-6;
}

} // namespace

double dot(QPointF a, QPointF b)
{
    return QPointF::dotProduct(a, b);
}

double cross(QPointF a, QPointF b)
{
    return a.x() * b.y() - a.y() * b.x();
}

double length(QPointF vector)
{
    return std::sqrt(dot(vector, vector));
}

Places rootsWithinCurve(double a, double b, double c)
{
    // This form stays exact as `a` nears zero. A root that does not exist is NaN or infinite.
    const double q = -(b + std::copysign(std::sqrt(b * b - 4 * a * c), b)) / 2;
    Places places;
    for (const double t : {q / a, c / q}) {
        if (t > 1e-9 && t < 1 - 1e-9 && !places.contains(t))
            places.append(t);
    }
    if (places.size() == 2 && places[0] > places[1])
        std::swap(places[0], places[1]);
    return places;
}

bool Curve::isPoint() const
{
    return std::all_of(points.begin() + 1, points.begin() + degree + 1,
                       [this](QPointF point) { return isNegligible(point - start()); });
}

QPointF Curve::at(double t) const
{
    const double s = 1 - t;
    if (degree == 1)
        return between(points[0], points[1], t);
    if (degree == 2) {
        const double middle = 2 * s * t * weight;
        return (points[0] * s * s + points[1] * middle + points[2] * t * t) / (s * s + middle + t * t);
    }
    return points[0] * s * s * s + (points[1] * s + points[2] * t) * 3 * s * t + points[3] * t * t * t;
}

QPointF Curve::directionAt(double t) const
{
    // A control point may lie on the curve's end, so the next that differs gives the direction.
    const auto [before, after] = splitAt(t);
    for (int i = 1; i <= degree; ++i) {
        const QPointF direction =
            t < 0.5 ? after.points[i] - after.start() : before.end() - before.points[degree - i];
        if (!isNegligible(direction))
            return direction;
    }
    return end() - start();
}

std::pair<Curve, Curve> Curve::splitAt(double t) const
{
    if (isElliptical())
        return splitEllipsePiece(*this, t);
    Curve before = *this;
    Curve after = *this;
    for (int level = 1; level <= degree; ++level) {
        for (int i = 0; i <= degree - level; ++i)
            after.points[i] = between(after.points[i], after.points[i + 1], t);
        before.points[level] = after.points[0];
    }
    return {before, after};
}

QVarLengthArray<Curve, 5> Curve::splitAt(const Places& places) const
{
    QVarLengthArray<Curve, 5> pieces{*this};
    double done = 0;
    for (const double t : places) {
        const auto [before, after] = pieces.last().splitAt((t - done) / (1 - done));
        pieces.last() = before;
        pieces.append(after);
        done = t;
    }
    return pieces;
}

Curve Curve::reversed() const
{
    Curve curve = *this;
    for (int i = 0; i <= degree; ++i)
        curve.points[i] = points[degree - i];
    return curve;
}

Places Curve::extremes(Qt::Orientation axis) const
{
    if (degree == 1)
        return {};
    const auto offset = [&](int i) {
        const QPointF fromStart = points[i] - points[0];
        return axis == Qt::Horizontal ? fromStart.x() : fromStart.y();
    };
    if (degree == 2)
        return rootsWithinCurve((weight - 1) * offset(2), offset(2) - 2 * weight * offset(1),
                                weight * offset(1));
    return rootsWithinCurve(offset(3) + 3 * (offset(1) - offset(2)), 2 * (offset(2) - 2 * offset(1)),
                            offset(1));
}

Places Curve::inflections() const
{
    if (degree < 3)
        return {};
    const QPointF a = points[1] - points[0];
    const QPointF b = points[2] - 2 * points[1] + points[0];
    const QPointF c = points[3] + 3 * (points[1] - points[2]) - points[0];
    return rootsWithinCurve(cross(b, c), cross(a, c), cross(a, b));
}

} // namespace windfall::svg
