#pragma once

#include <QPointF>
#include <QVarLengthArray>

#include <array>
#include <utility>

namespace windfall::svg {

double dot(QPointF a, QPointF b);
double cross(QPointF a, QPointF b);
double length(QPointF vector);

// Places along a curve, in order and strictly between 0 and 1.
using Places = QVarLengthArray<double, 4>;
// Those at which a·t² + b·t + c is zero.
Places rootsWithinCurve(double a, double b, double c);

// A line (degree 1), a quadratic or a piece of an ellipse (degree 2), or a cubic (degree 3).
struct Curve {
    int degree = 1;
    std::array<QPointF, 4> points; // The first `degree + 1` count.
    double weight = 1;             // Of the middle point of degree 2: below 1 it is part of an ellipse.

    static Curve line(QPointF from, QPointF to) { return {1, {from, to}}; }

    QPointF start() const { return points[0]; }
    QPointF end() const { return points[degree]; }
    bool isElliptical() const { return weight != 1; }
    bool isPoint() const;

    QPointF at(double t) const;
    // Not of unit length. It is null only if the curve is a point.
    QPointF directionAt(double t) const;
    std::pair<Curve, Curve> splitAt(double t) const;
    QVarLengthArray<Curve, 5> splitAt(const Places& places) const;
    Curve reversed() const;

    // Where the curve turns back along that axis.
    Places extremes(Qt::Orientation axis) const;
    Places inflections() const;
};

} // namespace windfall::svg
