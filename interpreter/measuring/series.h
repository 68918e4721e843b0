#pragma once

#include "interpreter/measuring/units.h"

#include <limits>
#include <vector>

namespace windfall {

// Stands where there is no number: before a run, in a variable that holds a word, or for the velocity of
// the first frame.
constexpr double notMeasured = std::numeric_limits<double>::quiet_NaN();

// Frames, counted from the green flag. Both ends belong to it.
struct Stretch {
    qint64 first = 1;
    qint64 last = 0;

    bool operator==(const Stretch&) const = default;
    bool contains(qint64 frame) const { return frame >= first && frame <= last; }
    qint64 count() const { return std::max<qint64>(0, last - first + 1); }
    Stretch within(Stretch other) const { return {std::max(first, other.first), std::min(last, other.last)}; }
};

// One watch's values, one for each frame.
struct Series {
    qint64 firstFrame = 1;
    std::vector<double> values;

    Stretch frames() const { return {firstFrame, firstFrame + qint64(values.size()) - 1}; }
    double at(qint64 frame) const
    {
        return frames().contains(frame) ? values[size_t(frame - firstFrame)] : notMeasured;
    }
};

// The straight line that lies closest to a series, by least squares.
struct LineFit {
    double slopePerFrame = 0;
    double middleFrame = 0; // The line goes through this point.
    double middleValue = 0;

    double at(double frame) const { return middleValue + slopePerFrame * (frame - middleFrame); }
    double slopeIn(const Units& units) const { return slopePerFrame / units.timeOf(1); }
};

// None unless two of the frames have a number.
std::optional<LineFit> fitLine(const Series& series);

} // namespace windfall
