#pragma once

#include <QHash>
#include <QImage>

#include <functional>
#include <memory>

namespace windfall {

// Gives one rectangle of a picture's texels, in premultiplied ARGB.
using PartPainter = std::function<QImage(const QRect&)>;

constexpr int tileSide = 256;

// A huge vector picture, painted a square at a time and only where it is looked at.
// A `Tile` is what is kept of a painted square.
template <typename Tile>
class Tiles {
public:
    static constexpr int mostKept = 64;

    explicit Tiles(PartPainter paintPart) : m_paintPart(std::move(paintPart)) {}

    // The tile that holds this texel. It lasts until the next call.
    const Tile& holding(int x, int y)
    {
        const QPoint key(x / tileSide, y / tileSide);
        if (key != m_lastKey) {
            m_last = m_kept.value(key);
            m_lastKey = key;
        }
        if (!m_last) {
            if (m_kept.size() >= mostKept)
                m_kept.clear();
            m_last = std::make_shared<const Tile>(m_paintPart({key * tileSide, QSize(tileSide, tileSide)}));
            m_kept.insert(key, m_last);
        }
        return *m_last;
    }

private:
    PartPainter m_paintPart;
    QHash<QPoint, std::shared_ptr<const Tile>> m_kept;
    QPoint m_lastKey;
    std::shared_ptr<const Tile> m_last;
};

} // namespace windfall
