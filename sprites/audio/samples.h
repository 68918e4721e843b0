#pragma once

#include <QList>

namespace windfall {

struct StereoFrame {
    float left = 0;
    float right = 0;
};

// Frames from `first` up to but not including `end`.
struct FrameRange {
    qsizetype first = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - first; }
    bool operator==(const FrameRange&) const = default;
};

// Decoded sound: frames of one value per channel, each from -1 to 1. Copies are cheap until written.
struct Samples {
    int rate = 22050; // Frames a second.
    int channels = 1; // One or two.
    QList<float> values;

    qsizetype frameCount() const { return values.size() / channels; }
    double seconds() const { return double(frameCount()) / rate; }
    // One channel is on both sides.
    StereoFrame frame(qsizetype index) const
    {
        return {values[index * channels], values[(index + 1) * channels - 1]};
    }
    bool operator==(const Samples&) const = default;
};

} // namespace windfall
