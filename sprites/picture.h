#pragma once

#include "sprites/asset.h"

#include <QImage>
#include <QRectF>

#include <memory>

class QPainter;

namespace windfall {

class Raster;

// What a costume's file shows. It is decoded on first use and keeps its rasters, so it belongs to one
// thread. A missing or damaged file shows a placeholder.
class Picture {
public:
    Picture(Asset asset, double bitmapResolution);
    ~Picture();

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
    const Raster& raster(int detail) const;
    // The outline of that raster, without graphic effects.
    const QList<QPointF>& outline(int detail) const;

private:
    struct Decoded;
    Decoded& decoded() const;

    Asset m_asset;
    double m_bitmapResolution;
    mutable std::unique_ptr<Decoded> m_decoded;
};

} // namespace windfall
