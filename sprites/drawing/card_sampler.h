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

    static uint stepsOf(double part)
    {
        return uint(std::clamp((part + slack) * (last + 1), 0.0, double(last)));
    }
    static CardPlace of(QPointF place) { return {stepsOf(place.x()), stepsOf(place.y())}; }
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

// The columns or the rows of a picture.
class CardAxis {
public:
    struct Neighbours {
        int first;
        int second;
        uint share; // Of the second, in 65,536ths.
    };

    explicit CardAxis(int texels) : m_count(uint(texels)), m_halfTexel(0x8000 / std::max(m_count, 1U)) {}

    int nearest(uint place) const { return int(place * m_count >> 16); }
    Neighbours neighbours(uint place) const
    {
        const uint at = (std::max(place, m_halfTexel) - m_halfTexel) * m_count;
        return {int(at >> 16), int(std::min((at >> 16) + 1, m_count - 1)), at & CardPlace::last};
    }

private:
    uint m_count;
    uint m_halfTexel;
};

// Two texels of one row and the two below them.
struct TexelSquare {
    QRgb upperLeft;
    QRgb upperRight;
    QRgb lowerLeft;
    QRgb lowerRight;

    bool isOneColour() const
    {
        return ((upperLeft ^ upperRight) | (upperLeft ^ lowerLeft) | (upperLeft ^ lowerRight)) == 0;
    }
    FineColour mixed(uint rightShare, uint lowerShare) const;
};

// `TexelAt` gives the colour at a column and a row.
template <typename TexelAt>
class CardSampler {
public:
    CardSampler(QSize size, TexelAt texelAt)
        : m_columns(size.width()), m_rows(size.height()), m_texelAt(texelAt)
    {
    }

    QRgb nearest(CardPlace at) const
    {
        return m_texelAt(m_columns.nearest(at.across), m_rows.nearest(at.down));
    }
    QRgb smooth(CardPlace at) const
    {
        const CardAxis::Neighbours x = m_columns.neighbours(at.across);
        const CardAxis::Neighbours y = m_rows.neighbours(at.down);
        const TexelSquare square{m_texelAt(x.first, y.first), m_texelAt(x.second, y.first),
                                 m_texelAt(x.first, y.second), m_texelAt(x.second, y.second)};
        return square.isOneColour() ? square.upperLeft : square.mixed(x.share, y.share).rounded();
    }

private:
    CardAxis m_columns;
    CardAxis m_rows;
    TexelAt m_texelAt;
};

// Lays `texels` over `area` of the canvas. Both are premultiplied, with 32 bits to a pixel.
void paintAsCard(QImage& canvas, const QRect& area, const CardQuad& quad, const QImage& texels, bool isSmooth,
                 double opacity);

} // namespace windfall
