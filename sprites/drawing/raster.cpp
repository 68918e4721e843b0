#include "sprites/drawing/raster.h"

#include <QPainter>

namespace windfall {
namespace {

constexpr int tileSide = 256;
constexpr int mostTilesKept = 64;

} // namespace

Raster::Raster(const QImage& image) : m_width(image.width()), m_height(image.height())
{
    adopt(image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
}

Raster::Raster(QSize size, Painting painting) : m_painting(std::move(painting))
{
    if (size.isEmpty())
        return;
    m_width = size.width();
    m_height = size.height();
    if (qint64(m_width) * m_height <= mostTexelsInOnePiece)
        adopt(paintPart({{0, 0}, size}));
}

qint64 Raster::mostBytes() const
{
    const bool isTiled = m_width > 0 && !m_texels;
    return isTiled ? qint64(sizeof(QRgb)) * mostTilesKept * tileSide * tileSide : m_image.sizeInBytes();
}

void Raster::adopt(const QImage& image)
{
    m_image = image;
    m_texels = reinterpret_cast<const QRgb*>(m_image.constBits());
}

QImage Raster::paintPart(const QRect& part) const
{
    QImage image(part.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(-part.topLeft());
    m_painting(painter);
    return image;
}

QRgb Raster::texelOfTile(int x, int y) const
{
    const QPoint key(x / tileSide, y / tileSide);
    if (key != m_lastTileKey) {
        if (!m_tiles.contains(key)) {
            if (m_tiles.size() >= mostTilesKept)
                m_tiles.clear();
            m_tiles.insert(key, paintPart({key * tileSide, QSize(tileSide, tileSide)}));
        }
        m_lastTileKey = key;
        m_lastTile = m_tiles.value(key);
    }
    return reinterpret_cast<const QRgb*>(m_lastTile.constScanLine(y % tileSide))[x % tileSide];
}

} // namespace windfall
