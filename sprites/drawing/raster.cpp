#include "sprites/drawing/raster.h"

namespace windfall {

Raster::Raster(QImage image)
    : m_image(std::move(image).convertToFormat(QImage::Format_ARGB32_Premultiplied)),
      m_texels(reinterpret_cast<const QRgb*>(m_image.constBits()))
{
    m_size = m_image.size();
}

Raster::Raster(QSize size, PartPainter paintPart)
    : m_size(size), m_tiles(std::make_unique<Tiles<Raster>>(std::move(paintPart)))
{
}

qint64 Raster::mostBytes() const
{
    return m_tiles ? qint64(sizeof(QRgb)) * Tiles<Raster>::mostKept * tileSide * tileSide
                   : m_image.sizeInBytes();
}

QRgb Raster::texelOfTile(int x, int y) const
{
    return m_tiles->holding(x, y).texel(x % tileSide, y % tileSide);
}

} // namespace windfall
