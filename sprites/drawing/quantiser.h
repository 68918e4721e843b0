#pragma once

#include <QRgb>

#include <vector>

namespace windfall {

struct Quantised {
    std::vector<QRgb> colours;
    std::vector<quint8> indices; // One for each pixel.
};

// Finds at most `mostColours`, up to 256, for some opaque pixels. Large flat areas and soft skies, of which
// a stage is made, come first: a choice by range alone, such as GIFLIB's, leaves bands in them.
Quantised quantise(const std::vector<QRgb>& pixels, int mostColours);

} // namespace windfall
