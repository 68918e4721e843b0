#pragma once

#include "sprites/model/asset.h"

#include <QByteArrayList>
#include <QImage>

namespace windfall {

// What the paint editor makes in place of a file: a bitmap in tiles, or an SVG in runs of tags. It shares
// every piece that it has in common with the picture that it was painted from, so a stroke takes the memory
// of what it touched, and nothing is compressed until the file is wanted. It never changes.
class PaintedPicture {
public:
    // What `earlier` had at (0, 0) lies at `shift` in `pixels`. It may be null.
    PaintedPicture(const QImage& pixels, QPointF shift, const PaintedPicture* earlier);
    PaintedPicture(const QByteArray& svg, const PaintedPicture* earlier);

    // No other picture has it.
    const QString& id() const { return m_id; }
    const QByteArrayList& pieces() const { return m_pieces; }

    bool isVector() const { return m_size.isEmpty(); }
    QByteArray svg() const { return m_pieces.join(); }
    // Premultiplied ARGB.
    QImage pixels() const;
    // An SVG or a PNG. Each thread remembers the PNGs that it has made last.
    Asset file() const;

private:
    QList<QRect> tiles() const;

    QString m_id;
    QSize m_size;
    QPoint m_gridCorner; // It moves with the picture, so that cropping leaves the tiles as they are.
    QByteArrayList m_pieces;
};

// Lightly compressed, since that takes a fraction of the time.
Asset pngAssetOf(const QImage& image);

} // namespace windfall
