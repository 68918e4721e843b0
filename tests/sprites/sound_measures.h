#pragma once

#include "sprites/audio/samples.h"

#include <cmath>
#include <complex>
#include <numbers>
#include <utility>

namespace windfall {

inline Samples sineWave(double hertz, double seconds, int rate = 22050, float height = 0.5F)
{
    Samples samples{.rate = rate};
    for (int i = 0; i < std::lround(seconds * rate); ++i)
        samples.values.append(height * float(std::sin(2 * std::numbers::pi * hertz * i / rate)));
    return samples;
}

inline double peakOf(const QList<float>& values)
{
    double peak = 0;
    for (const float value : values)
        peak = std::max<double>(peak, std::abs(value));
    return peak;
}

// From the rising crossings of zero, so only for a plain tone.
inline double frequencyOf(const QList<float>& values, int rate)
{
    QList<qsizetype> crossings;
    for (qsizetype i = 1; i < values.size(); ++i) {
        if (values[i - 1] < 0 && values[i] >= 0)
            crossings.append(i);
    }
    return crossings.size() < 2
               ? 0
               : double(crossings.size() - 1) * rate / double(crossings.last() - crossings.first());
}

// The height of the sine of that frequency within `values`.
inline double strengthAt(double hertz, const QList<float>& values, int rate)
{
    const double turn = 2 * std::numbers::pi * hertz / rate;
    const double feedback = 2 * std::cos(turn);
    double last = 0;
    double beforeLast = 0;
    for (const float value : values)
        beforeLast = std::exchange(last, value + feedback * last - beforeLast);
    return 2 * std::abs(last - beforeLast * std::polar(1.0, -turn)) / double(values.size());
}

} // namespace windfall

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    QVERIFY2(std::abs(double(actual) - (expected)) <= (tolerance),                                           \
             QByteArray::number(double(actual)).constData())
