#include "sprites/drawing/colour.h"

#include <QColor>

#include <algorithm>

namespace windfall {

Hsv toHsv(const Rgb& colour)
{
    const auto [red, green, blue] = colour;
    const double most = std::max({red, green, blue});
    const double spread = most - std::min({red, green, blue});
    if (spread == 0)
        return {0, 0, most};
    const double sixths = most == red     ? (green - blue) / spread
                          : most == green ? 2 + (blue - red) / spread
                                          : 4 + (red - green) / spread;
    return {(sixths < 0 ? sixths + 6 : sixths) / 6, spread / most, most};
}

Rgb toRgb(const Hsv& colour)
{
    const double sixths = (colour.hue - std::floor(colour.hue)) * 6;
    const auto part = [&](double offset) {
        const double turned = offset + sixths < 6 ? offset + sixths : offset + sixths - 6;
        return colour.value * (1 - colour.saturation * std::clamp(std::min(turned, 4 - turned), 0.0, 1.0));
    };
    return {part(5), part(3), part(1)};
}

QRgb toColour(const Value& value)
{
    if (value.isSpelt() && value.spelling().startsWith(u'#')) {
        const qsizetype length = value.spelling().size();
        const QColor colour = length == 4 || length == 7 ? QColor::fromString(value.spelling()) : QColor();
        return colour.isValid() ? colour.rgb() : qRgb(0, 0, 0);
    }
    const auto colour = QRgb(toInt32(value.toNumber()));
    return qAlpha(colour) > 0 ? colour : colour | qRgb(0, 0, 0);
}

qint32 toInt32(double number)
{
    constexpr double range = 4294967296.0;
    if (!std::isfinite(number))
        return 0;
    return qint32(quint32(qint64(std::abs(number) < range ? number : std::fmod(number, range))));
}

} // namespace windfall
