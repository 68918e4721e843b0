#pragma once

#include "interpreter/measuring/units.h"

#include <limits>
#include <vector>

namespace windfall {

// Stands where there is no number: before a run, in a variable that holds a word, or for the velocity of
// the first frame.
constexpr double notMeasured = std::numeric_limits<double>::quiet_NaN();

// Frames, counted from the green flag, or else indices. Both ends belong to it.
struct Stretch {
    qint64 first = 1;
    qint64 last = 0;

    bool operator==(const Stretch&) const = default;
    bool contains(qint64 frame) const { return frame >= first && frame <= last; }
    qint64 count() const { return std::max<qint64>(0, last - first + 1); }
    Stretch within(Stretch other) const { return {std::max(first, other.first), std::min(last, other.last)}; }
};

template <typename Test>
QList<Stretch> stretchesWhere(Stretch within, Test holds)
{
    QList<Stretch> found;
    for (qint64 index = within.first; index <= within.last; ++index) {
        if (!holds(index))
            continue;
        if (found.isEmpty() || found.last().last != index - 1)
            found.append({index, index});
        found.last().last = index;
    }
    return found;
}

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

} // namespace windfall
