#pragma once

#include "interpreter/measuring/recording.h"

namespace windfall {

// The gravity that a sprite's motion shows, in pixels and frames.
struct Pull {
    enum class Law {
        Down,
        Steady,        // Towards a sprite, and equally strong at any distance.
        InverseSquare, // Newton's, towards one sprite or several.
        Unknown,       // None of these explains the motion, so it has no potential energy.
    };
    struct Centre {
        Watch sprite;
        double strength = 0; // An acceleration. By Newton's law, that at a distance of one pixel.
    };

    Law law = Law::Down;
    double gravity = 0; // Downwards.
    QList<Centre> centres;
};

// The gravity that was typed, or else the law that best explains the sprite's free flight in the whole
// recording. The air's drag is told from gravity, since it grows with the velocity.
Pull pullOn(const Watch& sprite, const Recording& recording, const EnergyBasis& basis);

// A velocity belongs to the middle of its frame, so the potential energy is taken there too. Or else their
// sum would wander in a motion that keeps its energy.
Series energySeries(const Recording& recording, const Watch& watch, Stretch frames, const EnergyBasis& basis);

} // namespace windfall
