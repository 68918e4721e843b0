#include "sprites/svg/raster/layer.h"

#include "sprites/svg/raster/gradient_shader.h"

#include <algorithm>

// Each sum here rounds as Chromium's does, since one step in 255 can decide `touching color`.

namespace windfall::svg {
namespace {

// Two channels at a time. The shares are from 0 to 256.
QRgb weighted(QRgb first, uint firstShare, QRgb second = 0, uint secondShare = 0)
{
    constexpr uint pair = 0x00FF00FF;
    return (((first & pair) * firstShare + (second & pair) * secondShare) >> 8 & pair)
           | (((first >> 8 & pair) * firstShare + (second >> 8 & pair) * secondShare) & ~pair);
}

QRgb over(QRgb top, QRgb bottom)
{
    return top + weighted(bottom, 256 - qAlpha(top));
}

// `amount` is from 0 to 255.
void layRow(QRgb* pixels, const QRgb* source, int count, uint amount)
{
    if (amount == 255) {
        std::transform(source, source + count, pixels, pixels, over);
        return;
    }
    std::transform(source, source + count, pixels, pixels, [share = amount + 1](QRgb top, QRgb bottom) {
        const uint kept = 0xFFFF - qAlpha(top) * share;
        return weighted(top, share, bottom, (kept + (kept >> 8)) >> 8);
    });
}

QRgb premultiplied(const QColor& colour, double opacity)
{
    const int alpha = qRound(colour.alphaF() * opacity * 255 + 1e-4);
    const auto channel = [alpha](int value) { return (value * alpha + 127) / 255; };
    return qRgba(channel(colour.red()), channel(colour.green()), channel(colour.blue()), alpha);
}

} // namespace

Layer Layer::part(const QRect& area) const
{
    Layer result(area);
    result.layOn(*this, 1);
    return result;
}

void Layer::layOn(const Layer& top, double opacity)
{
    const QRect shared = m_area & top.area();
    for (int y = shared.top(); y <= shared.bottom(); ++y)
        layRow(pixel(shared.left(), y), top.pixel(shared.left(), y), shared.width(), qRound(opacity * 255));
}

Blender::Blender(Layer& target, const QRect& area, const QColor& colour, double opacity)
    : m_target(target), m_area(area & target.area()), m_colour(premultiplied(colour, opacity))
{
}

Blender::Blender(Layer& target, const QRect& area, const GradientShader& gradient)
    : m_target(target), m_area(area & target.area()), m_gradient(&gradient)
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
    if (m_gradient)
        m_gradient->blend(pixels, x, y, count, coverage);
    else if (m_source)
        layRow(pixels, m_source->pixel(x, y), count, (coverage * m_opacity + 127) / 255);
    else if (const QRgb colour = weighted(m_colour, coverage + 1); qAlpha(colour) == 255)
        std::fill_n(pixels, count, colour);
    else
        std::transform(pixels, pixels + count, pixels,
                       [colour](QRgb bottom) { return over(colour, bottom); });
}

} // namespace windfall::svg
