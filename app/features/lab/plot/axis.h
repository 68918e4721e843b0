#pragma once

#include "interpreter/measuring/fit.h"
#include <limits>

namespace windfall {

// The values that a plot must have room for.
struct ValueRange {
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -std::numeric_limits<double>::infinity();

    bool isEmpty() const { return lowest > highest; }
    double span() const { return isEmpty() ? 0 : highest - lowest; }
    // The distance from zero of the farther end.
    double size() const { return isEmpty() ? 0 : std::max(-lowest, highest); }
    void include(double value);
    void include(const ValueRange& other);
};

// Of their y.
ValueRange rangeOf(const Points& points);
// The same without single frames that tower over all the rest. A bounce or a jump to the other side of the
// stage makes such a spike, and would flatten gravity to nothing.
ValueRange rangeWithoutSpikes(const Points& points);

struct Axis {
    double lowest = 0;
    double highest = 1;
    double step = 1; // Its multiples are marked.

    bool operator==(const Axis&) const = default;
    double fractionOf(double value) const { return (value - lowest) / (highest - lowest); }
    double valueAt(double fraction) const { return std::lerp(lowest, highest, fraction); }
    QList<double> marks() const;
};

// 1, 2 or 5 times a power of ten, and no less than `least`.
double roundStep(double least);
// With round ends, so that it seldom changes while a line grows.
Axis axisAround(ValueRange range, int mostSteps);

} // namespace windfall
