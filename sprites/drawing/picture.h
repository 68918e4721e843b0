#pragma once

#include "blocks/memory_room.h"
#include "blocks/result.h"
#include "sprites/model/asset.h"

#include <QImage>
#include <QRectF>
#include <QStringList>

#include <functional>
#include <memory>

class QPainter;

namespace windfall {

class Raster;
class SolidMask;
class SvgDrawing;

// What a costume's file shows. A missing or damaged file shows a placeholder.
// Pixels are decoded on first use into a cache of bounded size, and again if they have dropped out of it.
// All pictures share that cache, so only the main thread may look at one or let go of its last copy.
// Saving looks at none: it writes the asset's bytes.
class Picture {
public:
    Picture(Asset asset, double bitmapResolution);
    Picture(std::shared_ptr<const PaintedPicture> painted, double bitmapResolution);
    ~Picture();
    Q_DISABLE_COPY_MOVE(Picture)

    // Of the decoded pictures, which never pass mostCachedBytes. Masks have a small cache of their own.
    static constexpr qint64 mostCachedBytes = byMemory(384, 192) << 20;
    static qint64 cachedBytes();
    // Takes it out of the caches, for when it is not likely to be shown again.
    void forgetPixels() const;

    // Why the placeholder is shown. Empty if all is well.
    QString problem() const;
    // What Scratch shows of the file and Windfall does not, in words for a notice.
    QStringList undrawnParts() const;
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

    // A vector picture is rasterised at 2^detail texels per stage pixel. A bitmap has its own texels at a
    // detail of 0, and half as many each way for each step below.
    // This is the detail that Scratch picks for a sprite drawn at `scale`.
    int detailFor(double scale) const;
    // Graphic effects that distort look all over a raster, which is too slow for one in tiles. They get this.
    int detailInOnePiece(int detail) const;
    // The least detail that is sharp at `scale`, for when memory is short. Always in one piece.
    int reducedDetailFor(double scale) const;
    QSize texelSize(int detail) const;
    bool isTiled(int detail) const;
    // The memory that a vector picture takes to paint(), apart from any raster.
    qint64 drawingBytes() const;

    std::shared_ptr<const Raster> raster(int detail) const;
    std::shared_ptr<const SolidMask> solidMask(int detail) const;
    // The outline of that mask, without graphic effects.
    const QList<QPointF>& outline(int detail) const;

private:
    struct Level;
    struct Facts;

    Facts& facts() const;
    Level& level(int detail) const;
    Result<std::unique_ptr<SvgDrawing>> readDrawing() const;
    Result<> learnVector() const;
    Result<> learnBitmap() const;
    std::shared_ptr<const SvgDrawing> drawing() const;
    QImage bitmapTexels(int detail) const;
    QImage paintedPart(const QRect& part, QSizeF scale) const;
    std::function<QImage(const QRect&)> partPainter(int detail) const;

    Asset m_asset;
    std::shared_ptr<const PaintedPicture> m_painted; // In place of the file.
    double m_bitmapResolution;
    mutable std::unique_ptr<Facts> m_facts; // Kept for good.
};

} // namespace windfall
