#include "sprites/touching/solid_mask.h"

#include <algorithm>
#include <bit>

namespace windfall {

SolidMask::SolidMask(const QImage& image) : m_size(image.size())
{
    const int width = image.width();
    std::vector<quint64> row;
    for (int y = 0; y < image.height(); ++y) {
        const auto* texels = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        row.clear();
        for (int left = 0; left < width; left += wordBits) {
            quint64 word = 0;
            for (int x = std::min(left + wordBits, width) - 1; x >= left; --x)
                word = word << 1 | quint64(qAlpha(texels[x]) > 0);
            row.push_back(word);
            if (word != 0)
                m_box |= QRect(QPoint(left + std::countr_zero(word), y),
                               QPoint(left + int(std::bit_width(word)) - 1, y));
        }
        if (y == 0 || !std::equal(row.rbegin(), row.rend(), m_words.rbegin()))
            m_words.insert(m_words.end(), row.begin(), row.end());
        m_rowStarts.push_back(quint32(m_words.size() - row.size()));
    }
    m_words.shrink_to_fit();
    m_rowStarts.shrink_to_fit();
}

SolidMask::SolidMask(QSize size, PartPainter paintPart)
    : m_size(size), m_box({0, 0}, size), m_tiles(std::make_unique<Tiles<SolidMask>>(std::move(paintPart)))
{
}

qint64 SolidMask::mostBytes() const
{
    constexpr qint64 bytesPerTile = tileSide * (tileSide / 8 + sizeof(quint32));
    return m_tiles ? Tiles<SolidMask>::mostKept * bytesPerTile
                   : qint64(m_words.size() * sizeof(quint64) + m_rowStarts.size() * sizeof(quint32));
}

bool SolidMask::isSolidInTile(int x, int y) const
{
    return m_tiles->holding(x, y).isSolid(x % tileSide, y % tileSide);
}

} // namespace windfall
