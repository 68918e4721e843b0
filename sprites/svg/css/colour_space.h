#pragma once

#include <QStringView>

#include <array>

// The colour spaces of CSS Color 4, whose numbers these are.

namespace windfall::svg {

using Channels = std::array<double, 3>;

struct ColourSpace {
    QStringView name;
    std::array<QStringView, 3> channelNames;
    Channels wholes; // What 100% is in each channel.
    // Every space but XYZ is defined by another.
    const ColourSpace* base = nullptr;
    Channels (*toBase)(const Channels&) = nullptr;
    Channels (*fromBase)(const Channels&) = nullptr;

    // Null if there is none. "rgb" is sRGB counted to 255.
    static const ColourSpace* named(QStringView name);

    bool isHue(size_t channel) const { return channelNames[channel] == u"h"; }
    // Whether it is written as rgb(...) is, and not as color(srgb ...).
    bool hasOwnFunction() const { return wholes != Channels{1, 1, 1}; }
    // The hue of a grey is not a number.
    Channels convertTo(const ColourSpace& other, const Channels& channels) const;
};

} // namespace windfall::svg
