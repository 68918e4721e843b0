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
    return texel >= -1e9 && texel < 1e9 ? int(texel) - (texel < int(texel)) : texelFarOutside;
}

} // namespace windfall
