#pragma once

#include "interpreter/measuring/watch.h"

namespace windfall {

// A variable's is unknown.
enum class Dimension { Length, Velocity, Acceleration, Energy, Time, Unknown };
Dimension dimensionOf(Quantity quantity);

// What a sprite's energy depends on, besides its motion.
struct EnergyBasis {
    double mass = 1;               // In kilograms.
    std::optional<double> gravity; // Downwards, in pixels/frame². None: it is measured from the motion.
    double groundY = -stageHeight / 2.0; // Where a height is zero.

    bool operator==(const EnergyBasis&) const = default;
};

// Pixels and frames or, given a scale, metres and seconds. A second is always thirty frames, so slow motion
// and a slow computer change no result.
struct Units {
    static constexpr double framesPerSecond = 30;
    static constexpr double smallestScale = 0.001;
    static constexpr double largestScale = 100'000;

    std::optional<double> pixelsPerMetre;
    EnergyBasis energy;

    bool operator==(const Units&) const = default;

    bool isMetric() const { return pixelsPerMetre.has_value(); }
    double timeOf(double frames) const { return isMetric() ? frames / framesPerSecond : frames; }
    // What turns an amount in pixels and frames into these units.
    double factorFor(Dimension dimension) const;

    // "pixels/frame" or "m/s". Empty for a variable.
    QString symbolOf(Dimension dimension) const;
    // The unit of a slope: "pixels/frame²" for a velocity's.
    QString slopeSymbolOf(Dimension dimension) const;
};

} // namespace windfall
