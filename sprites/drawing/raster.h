#pragma once

#include <QHash>
#include <QImage>

#include <functional>

namespace windfall {

// A picture's texels at one level of detail, in premultiplied ARGB.
// A huge vector picture is painted a tile at a time, and only where it is looked at.
class Raster {
public:
    // Paints the whole picture, in texels.
    using Painting = std::function<void(QPainter&)>;

    static constexpr qint64 mostTexelsInOnePiece = 2048 * 2048;

    explicit Raster(const QImage& image);
    Raster(QSize size, Painting painting);

    int width() const { return m_width; }
    int height() const { return m_height; }
    // Null if the raster is tiled or empty.
    const QImage& image() const { return m_image; }

    // With all the tiles that it may keep.
    qint64 mostBytes() const;

    // (x, y) must be inside.
    QRgb texel(int x, int y) const
    {
        return m_texels ? m_texels[qsizetype(y) * m_width + x] : texelOfTile(x, y);
    }
    // Whether the texel is inside and not fully clear.
    bool isSolid(int x, int y) const
    {
        return unsigned(x) < unsigned(m_width) && unsigned(y) < unsigned(m_height) && qAlpha(texel(x, y)) > 0;
    }
    // Whether any of the 2 x 2 texels from (x, y) is solid.
    bool isSolidAround(int x, int y) const
    {
        return isSolid(x, y) || isSolid(x + 1, y) || isSolid(x, y + 1) || isSolid(x + 1, y + 1);
    }

    // The index for NaN, and for places well beyond either edge.
    static constexpr int farOutside = -2'000'000'000;
    // The texel that Scratch's sensing looks at for a place from 0 to 1 across the picture.
    int column(double across) const { return texelIndex(across * (m_width - 1)); }
    int row(double down) const { return texelIndex(down * (m_height - 1)); }

private:
    // Rounds down.
    static int texelIndex(double place)
    {
        return place >= -1e9 && place < 1e9 ? int(place) - (place < int(place)) : farOutside;
    }
    void adopt(const QImage& image);
    QImage paintPart(const QRect& part) const;
    QRgb texelOfTile(int x, int y) const;

    int m_width = 0;
    int m_height = 0;
    QImage m_image;
    const QRgb* m_texels = nullptr;

    Painting m_painting;
    mutable QHash<QPoint, QImage> m_tiles;
    mutable QPoint m_lastTileKey = {-1, -1};
    mutable QImage m_lastTile;
};

} // namespace windfall
