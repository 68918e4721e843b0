#pragma once

#include "blocks/result.h"
#include "sprites/model/asset.h"

#include <QImage>
#include <QRectF>

#include <memory>

class QPainter;

namespace windfall {

class Raster;

// What a costume's file shows. A missing or damaged file shows a placeholder.
// Pixels are decoded on first use into a cache of bounded size, and again if they have dropped out of it.
// Each thread has its own cache, so a picture belongs to the thread that first looks at it.
class Picture {
public:
    Picture(Asset asset, double bitmapResolution);
    Picture(std::shared_ptr<const PaintedPicture> painted, double bitmapResolution);
    ~Picture();
    Q_DISABLE_COPY_MOVE(Picture)

    // Of this thread's cache, which never passes mostCachedBytes.
    static constexpr qint64 mostCachedBytes = qint64(384) << 20;
    static qint64 cachedBytes();

    // Why the placeholder is shown. Empty if all is well.
    QString problem() const;
    bool isVector() const;
    // In stage pixels.
    QSizeF size() const;
    // The picture's rectangle in the file's own units.
    QRectF fileRect() const;
    // Takes a rotation centre from the file's units to stage pixels from the top left corner.
    QPointF pivotOf(QPointF rotationCentre) const;

    // Paints into the rectangle from (0, 0) to size(), sharp under any transform.
    void paint(QPainter& painter) const;
    // As large as fits into `box`, on a clear background.
    QImage thumbnail(QSize box) const;

    // A vector picture is rasterised at 2^detail texels per stage pixel; a bitmap has only its own.
    // This is the detail that Scratch picks for a sprite drawn at `scale`.
    int detailFor(double scale) const;
    // Graphic effects that distort look all over a raster, which is too slow for one in tiles. They get this.
    int detailInOnePiece(int detail) const;
    std::shared_ptr<const Raster> raster(int detail) const;
    // The outline of that raster, without graphic effects.
    const QList<QPointF>& outline(int detail) const;

private:
    struct Facts;
    struct Content;
    class Cache;

    Facts& facts() const;
    std::shared_ptr<Content> content() const;
    Result<> decode(Facts& facts, Content& content) const;

    Asset m_asset;
    std::shared_ptr<const PaintedPicture> m_painted; // In place of the file.
    double m_bitmapResolution;
    mutable std::unique_ptr<Facts> m_facts; // Kept for good.
};

} // namespace windfall
