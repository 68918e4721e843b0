#pragma once

#include <QList>
#include <QPointF>

#include <array>
#include <cmath>
#include <optional>

namespace windfall {

// A point with a NaN in it is a gap.
using Points = QList<QPointF>;

inline bool isMeasured(QPointF point)
{
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

// The value is its degree.
enum class FitModel { Line = 1, Parabola = 2 };

// The line or parabola that lies closest to some points, by least squares.
struct Fit {
    enum class Quality {
        Exact,
        Close,     // It is near them, but they bend a little otherwise.
        Good,      // It is near them, and they lie on both sides by turns, as noise does.
        Scattered, // The same with more noise.
        Bad,       // They have another shape.
    };

    FitModel model = FitModel::Line;
    qsizetype pointCount = 0;
    // It is a polynomial in (x - centre), which keeps its digits where x is far from zero.
    double centre = 0;
    std::array<double, 3> aboutCentre{};
    double miss = 0;        // The root of the points' mean squared distance from it, along y.
    double roughness = 0;   // What the miss would be if it were all noise.
    double span = 0;        // From the lowest y to the highest.
    double size = 0;        // The largest y, without its sign.
    double rSquared = 1;    // The share of y's variance that it explains.
    double uncertainty = 0; // The standard error of the highest power's coefficient.

    double at(double x) const;
    // Of the powers of x, lowest first.
    QList<double> coefficients() const;
    // In the middle of the points.
    double slope() const { return aboutCentre[1]; }
    double secondDerivative() const { return 2 * aboutCentre[2]; }
    // Whether y varies by no more than rounding errors.
    bool isLevel() const;
    Quality quality() const;
};

// None unless there are more different x than the model's degree.
std::optional<Fit> fitTo(const Points& points, FitModel model);
// The line, unless a parabola is clearly closer.
std::optional<Fit> simplestFitTo(const Points& points);

} // namespace windfall
