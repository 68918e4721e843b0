#pragma once

#include <QList>

namespace windfall {

// Decoded sound: frames of one value per channel, each from -1 to 1. Copies are cheap until written.
struct Samples {
    int rate = 22050; // Frames a second.
    int channels = 1; // One or two.
    QList<float> values;

    qsizetype frameCount() const { return values.size() / channels; }
    double seconds() const { return double(frameCount()) / rate; }
    bool operator==(const Samples&) const = default;
};

} // namespace windfall
