#pragma once

#include <QImage>
#include <QPolygonF>

#include <functional>

// Work on premultiplied ARGB images. A mask is an Alpha8 image that is 255 inside and 0 outside.

namespace windfall::paint {

QImage clearImage(QSize size);
// Shows `area` at `scale` pixels to a unit.
QImage rasterise(const QRectF& area, double scale, const std::function<void(QPainter&)>& painting);
// Around the pixels that are not clear. Null if there are none.
QRect inkedRect(const QImage& image);

// The pixels that are joined to `seed` and have nearly its colour.
QImage floodMask(const QImage& image, QPoint seed);
// One pixel larger all round.
QImage grownMask(const QImage& mask);
// The closed borders of a mask and of its holes, with the steps of the pixels smoothed out.
QList<QPolygonF> traceMask(const QImage& mask);

} // namespace windfall::paint
