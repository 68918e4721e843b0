#pragma once

#include <QBrush>
#include <QTransform>

#include <array>
#include <optional>
#include <vector>

namespace windfall::svg {

// Paints a gradient as Chromium does: exact at each pixel, and then dithered. That decides where along
// it `touching color` finds a colour.
class GradientShader {
public:
    GradientShader(const QGradient& gradient, const QTransform& toDevice, double opacity);

    // Lays it over `count` pixels, of which the first is at (x, y). `coverage` is from 0 to 255.
    void blend(QRgb* pixels, int x, int y, int count, int coverage) const;

private:
    using Colour = std::array<float, 4>; // Red, green, blue and alpha from 0 to 255, not premultiplied.

    // From one stop to the next.
    struct Band {
        double start;
        Colour colour;
        Colour change; // For each unit of offset.
    };

    // Not a number where a radial gradient does not reach.
    double offsetAt(QPointF point) const;
    double spread(double offset) const;

    QTransform m_toUnit; // A linear gradient runs from x = 0 to 1. A radial one has radius 1 and its focus at
                         // (0, 0).
    std::optional<QPointF> m_centre; // Of a radial one.
    QGradient::Spread m_spread;
    std::vector<Band> m_bands;
    float m_opacity;
};

} // namespace windfall::svg
