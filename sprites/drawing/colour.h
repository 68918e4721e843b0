#pragma once

#include "blocks/value.h"

#include <QRgb>

namespace windfall {

// Each part from 0 to 1.
struct Rgb {
    double red = 0;
    double green = 0;
    double blue = 0;

    static Rgb of(QRgb colour)
    {
        return {qRed(colour) / 255.0, qGreen(colour) / 255.0, qBlue(colour) / 255.0};
    }
};

// Each part from 0 to 1. The hue wraps.
struct Hsv {
    double hue = 0;
    double saturation = 0;
    double value = 0;
};

// QColor would round these to 16 bits, which shifts some results by a step.
Hsv toHsv(const Rgb& colour);
Rgb toRgb(const Hsv& colour);

// Scratch's cast of an input to a colour: "#rrggbb", "#rgb" or the number 0xAARRGGBB. Not premultiplied.
QRgb toColour(const Value& value);

// JavaScript's `number | 0`.
qint32 toInt32(double number);

} // namespace windfall
