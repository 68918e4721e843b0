#include "sprites/svg/raster/layer.h"

#include <algorithm>

namespace windfall::svg {
namespace {

// Two channels at a time. `amount` is from 0 to 255.
QRgb faded(QRgb pixel, uint amount)
{
    const auto scale = [amount](uint pair) {
        const uint product = (pair & 0x00FF00FF) * amount + 0x00800080;
        return (product + (product >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF;
    };
    return scale(pixel) | scale(pixel >> 8) << 8;
}

QRgb over(QRgb top, QRgb bottom)
{
    return qAlpha(top) == 255 ? top : top + faded(bottom, 255 - qAlpha(top));
}

} // namespace

Blender::Blender(Layer& target, const QRect& area, QRgb premultipliedColour)
    : m_target(target), m_area(area & target.area()), m_colour(premultipliedColour)
{
}

Blender::Blender(Layer& target, const Layer& source, double opacity)
    : m_target(target), m_area(source.area() & target.area()), m_source(&source),
      m_opacity(qRound(opacity * 255))
{
}

void Blender::blend(int x, int y, int count, int coverage)
{
    QRgb* pixels = m_target.pixel(x, y);
    if (m_source) {
        const QRgb* source = m_source->pixel(x, y);
        const uint amount = (coverage * m_opacity + 127) / 255;
        for (int i = 0; i < count; ++i)
            pixels[i] = over(amount == 255 ? source[i] : faded(source[i], amount), pixels[i]);
        return;
    }
    const QRgb colour = faded(m_colour, coverage);
    if (qAlpha(colour) == 255)
        std::fill_n(pixels, count, colour);
    else
        std::transform(pixels, pixels + count, pixels,
                       [colour](QRgb bottom) { return over(colour, bottom); });
}

} // namespace windfall::svg
