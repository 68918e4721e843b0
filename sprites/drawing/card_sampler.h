#pragma once

#include "sprites/drawing/card_quad.h"

#include <QImage>

#include <algorithm>

// Reading texels as Chromium's software graphics card does. It keeps 16 bits of a place and drops the rest,
// so a place between two texels nearly always takes the earlier one.

namespace windfall {

// In 65,536ths of the picture.
struct CardPlace {
    static constexpr uint last = 0xFFFF;
    // Keeps our own rounding errors from dropping a whole step.
    static constexpr double slack = 1e-11;

    uint across;
    uint down;

    static CardPlace of(QPointF place)
    {
        const auto steps = [](double part) {
            return uint(std::clamp((part + slack) * (last + 1), 0.0, double(last)));
        };
        return {steps(place.x()), steps(place.y())};
    }
};

// A premultiplied colour with 16 bits to a channel, of which the upper 8 are the usual ones.
struct FineColour {
    static constexpr quint64 lowBytes = 0x00FF'00FF'00FF'00FF;

    quint64 channels; // Alpha, green, red and blue.

    static quint64 spreadOut(QRgb colour) { return (colour | quint64(colour) << 24) & lowBytes; }
    static FineColour of(QRgb colour) { return {spreadOut(colour) << 8}; }
    QRgb rounded() const
    {
        const quint64 bytes = (channels + 0x0080'0080'0080'0080) >> 8 & lowBytes;
        return QRgb(bytes | bytes >> 24);
    }
};

// `TexelAt` gives the colour at a column and a row.
template <typename TexelAt>
class CardSampler {
public:
    CardSampler(QSize size, TexelAt texelAt)
        : m_width(size.width()), m_height(size.height()), m_halfTexel{0x8000 / std::max(m_width, 1U),
                                                                      0x8000 / std::max(m_height, 1U)},
          m_texelAt(texelAt)
    {
    }

    QRgb nearest(CardPlace at) const
    {
        return m_texelAt(int(at.across * m_width >> 16), int(at.down * m_height >> 16));
    }

    FineColour smooth(CardPlace at) const
    {
        const uint left = (at.across - std::min(at.across, m_halfTexel.across)) * m_width;
        const uint top = (at.down - std::min(at.down, m_halfTexel.down)) * m_height;
        const uint right = std::min(at.across + m_halfTexel.across, CardPlace::last) * m_width;
        const uint bottom = std::min(at.down + m_halfTexel.down, CardPlace::last) * m_height;
        const auto texel = [this](uint x, uint y) { return m_texelAt(int(x >> 16), int(y >> 16)); };
        const std::array<QRgb, 4> texels = {texel(left, top), texel(right, top), texel(left, bottom),
                                            texel(right, bottom)};
        if (texels[0] == texels[1] && texels[0] == texels[2] && texels[0] == texels[3])
            return FineColour::of(texels[0]);
        return mixed(texels, left & CardPlace::last, top & CardPlace::last);
    }

private:
    static FineColour mixed(const std::array<QRgb, 4>& texels, uint rightShare, uint lowerShare)
    {
        constexpr quint64 twoBytes = 0x0000'00FF'0000'00FF;
        constexpr quint64 twoChannels = 0x0000'FFFF'0000'FFFF;
        const auto part = [](QRgb texel, uint across, uint down) {
            const quint64 share = across * down >> 16;
            const quint64 bytes = FineColour::spreadOut(texel);
            return ((bytes & twoBytes) * share >> 8 & twoChannels)
                   | ((bytes >> 16 & twoBytes) * share << 8 & ~twoChannels);
        };
        const uint leftShare = CardPlace::last - rightShare;
        const uint upperShare = CardPlace::last - lowerShare;
        return {part(texels[0], leftShare, upperShare) + part(texels[1], rightShare, upperShare)
                + part(texels[2], leftShare, lowerShare) + part(texels[3], rightShare, lowerShare)};
    }

    uint m_width;
    uint m_height;
    CardPlace m_halfTexel;
    TexelAt m_texelAt;
};

// Lays `texels` over `area` of the canvas. Both are premultiplied, with 32 bits to a pixel.
void paintAsCard(QImage& canvas, const QRect& area, const CardQuad& quad, const QImage& texels, bool isSmooth,
                 double opacity);

} // namespace windfall
