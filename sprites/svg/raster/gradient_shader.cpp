#include "sprites/svg/raster/gradient_shader.h"

#include "sprites/svg/geometry/curve.h"

#include <algorithm>
#include <cmath>

namespace windfall::svg {
namespace {

// An ordered pattern of 8 x 8, from just above -0.5 to just below 0.5.
float ditherAt(int x, int y)
{
    y ^= x;
    const int rank = (y & 1) << 5 | (x & 1) << 4 | (y & 2) << 2 | (x & 2) << 1 | (y & 4) >> 1 | (x & 4) >> 2;
    return (float(rank) - 31.5F) / 64;
}

} // namespace

GradientShader::GradientShader(const QGradient& gradient, const QTransform& toDevice, double opacity)
    : m_spread(gradient.spread()), m_opacity(float(opacity))
{
    QTransform fromUnit;
    if (gradient.type() == QGradient::LinearGradient) {
        const auto& linear = static_cast<const QLinearGradient&>(gradient);
        const QPointF along = linear.finalStop() - linear.start();
        fromUnit = {along.x(), along.y(), -along.y(), along.x(), linear.start().x(), linear.start().y()};
    } else {
        const auto& radial = static_cast<const QRadialGradient&>(gradient);
        fromUnit = {radial.radius(), 0, 0, radial.radius(), radial.focalPoint().x(), radial.focalPoint().y()};
        m_centre = (radial.center() - radial.focalPoint()) / radial.radius();
    }
    m_toUnit = (fromUnit * toDevice).inverted();

    for (const auto& [offset, stop] : gradient.stops()) {
        const Colour colour = {float(stop.red()), float(stop.green()), float(stop.blue()),
                               stop.alphaF() * 255};
        for (size_t i = 0; i < colour.size() && !m_bands.empty(); ++i)
            m_bands.back().change[i] =
                (colour[i] - m_bands.back().colour[i]) / float(offset - m_bands.back().start);
        m_bands.push_back({offset, colour, {}});
    }
}

// Of the largest circle that passes through the point, as circles grow from the focus to the rim.
inline double GradientShader::offsetAt(QPointF point) const
{
    if (!m_centre)
        return point.x();
    const double narrowing = 1 - dot(*m_centre, *m_centre);
    const double along = dot(point, *m_centre);
    const double root = std::sqrt(along * along + narrowing * dot(point, point));
    const double offset = std::abs(narrowing) < 1e-6 ? dot(point, point) / (2 * along)
                                                     : (std::copysign(root, narrowing) - along) / narrowing;
    return offset >= 0 ? offset : qQNaN();
}

inline double GradientShader::spread(double offset) const
{
    if (m_spread == QGradient::RepeatSpread)
        offset -= std::floor(offset);
    else if (m_spread == QGradient::ReflectSpread)
        offset = std::abs(offset - 2 * std::floor(offset / 2 + 0.5));
    return std::clamp(offset, m_bands.front().start, m_bands.back().start);
}

void GradientShader::blend(QRgb* pixels, int x, int y, int count, int coverage) const
{
    const float strength = float(coverage) / 255;
    const QPointF step(m_toUnit.m11(), m_toUnit.m12());
    QPointF point = m_toUnit.map(QPointF(x + 0.5, y + 0.5));
    auto band = m_bands.begin();
    for (int i = 0; i < count; ++i, point += step) {
        const double offset = spread(offsetAt(point));
        if (std::isnan(offset))
            continue;
        if (offset < band->start || (band + 1 != m_bands.end() && offset >= band[1].start))
            band = std::ranges::upper_bound(m_bands, offset, {}, &Band::start) - 1;
        const auto past = float(offset - band->start);
        const float alpha = std::clamp(band->colour[3] + band->change[3] * past, 0.0F, 255.0F) * m_opacity;
        const float solidity = alpha * (1.0F / 255);
        const float kept = 1 - solidity * strength;
        const float dither = ditherAt(x + i, y);
        const auto blended = [&](float top, int bottom) {
            return qRound(top * strength + float(bottom) * kept);
        };
        const auto channel = [&](size_t c) {
            return std::min(std::max((band->colour[c] + band->change[c] * past) * solidity + dither, 0.0F),
                            alpha);
        };
        const QRgb below = pixels[i];
        pixels[i] = qRgba(blended(channel(0), qRed(below)), blended(channel(1), qGreen(below)),
                          blended(channel(2), qBlue(below)), blended(alpha, qAlpha(below)));
    }
}

} // namespace windfall::svg
