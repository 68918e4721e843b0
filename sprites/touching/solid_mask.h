#pragma once

#include "sprites/drawing/tiles.h"

#include <vector>

namespace windfall {

// Which texels of a raster are not fully clear: all that touching needs of a picture.
// It takes one bit a texel, and nothing for a row that repeats the one above.
class SolidMask {
public:
    // The image is premultiplied ARGB.
    explicit SolidMask(const QImage& image);
    // In tiles.
    SolidMask(QSize size, PartPainter paintPart);

    QSize size() const { return m_size; }
    // No texel outside it is solid.
    const QRect& box() const { return m_box; }
    // With all the tiles that it may keep.
    qint64 mostBytes() const;

    // False outside the mask.
    bool isSolid(int x, int y) const
    {
        if (unsigned(x) >= unsigned(m_size.width()) || unsigned(y) >= unsigned(m_size.height()))
            return false;
        if (m_tiles)
            return isSolidInTile(x, y);
        return (m_words[m_rowStarts[size_t(y)] + size_t(x) / wordBits] >> (size_t(x) % wordBits) & 1) != 0;
    }
    // Whether any of the 2 x 2 texels from (x, y) is solid.
    bool isSolidAround(int x, int y) const
    {
        return isSolid(x, y) || isSolid(x + 1, y) || isSolid(x, y + 1) || isSolid(x + 1, y + 1);
    }
    // Bit n is isSolid(x + n, y). Only for a mask that is not in tiles, and an x inside it.
    quint64 bitsFrom(int x, int y) const
    {
        if (unsigned(y) >= unsigned(m_size.height()))
            return 0;
        const quint64* const word = &m_words[m_rowStarts[size_t(y)] + size_t(x) / wordBits];
        const int shift = x % wordBits;
        const bool hasMore = shift > 0 && x - shift + wordBits < m_size.width();
        return word[0] >> shift | (hasMore ? word[1] << (wordBits - shift) : 0);
    }
    bool isTiled() const { return m_tiles != nullptr; }

private:
    static constexpr int wordBits = 64;

    bool isSolidInTile(int x, int y) const;

    QSize m_size;
    QRect m_box;
    std::vector<quint64> m_words;
    std::vector<quint32> m_rowStarts; // In m_words.
    std::unique_ptr<Tiles<SolidMask>> m_tiles;
};

// The index for NaN, and for places well beyond either edge.
constexpr int texelFarOutside = -2'000'000'000;

// Which of `count` texels Scratch's sensing looks at, for a place from 0 to 1 along them.
inline int sensedTexel(double place, int count)
{
    const double texel = place * (count - 1);
    if (texel >= 0 && texel < 1e9) [[likely]]
        return int(texel);
    return texel < 0 && texel >= -1e9 ? int(std::floor(texel)) : texelFarOutside;
}

} // namespace windfall
