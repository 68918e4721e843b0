#pragma once

#include "sprites/drawing/tiles.h"

namespace windfall {

// A picture's texels at one level of detail, in premultiplied ARGB.
class Raster {
public:
    explicit Raster(QImage image);
    // In tiles.
    Raster(QSize size, PartPainter paintPart);

    // Null if the raster is tiled or empty.
    const QImage& image() const { return m_image; }
    // With all the tiles that it may keep.
    qint64 mostBytes() const;

    // Clear outside the raster.
    QRgb texel(int x, int y) const
    {
        if (unsigned(x) >= unsigned(m_size.width()) || unsigned(y) >= unsigned(m_size.height()))
            return 0;
        return m_texels ? m_texels[qsizetype(y) * m_size.width() + x] : texelOfTile(x, y);
    }

private:
    QRgb texelOfTile(int x, int y) const;

    QSize m_size;
    QImage m_image;
    const QRgb* m_texels = nullptr;
    std::unique_ptr<Tiles<Raster>> m_tiles;
};

} // namespace windfall
