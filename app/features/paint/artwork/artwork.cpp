#include "app/features/paint/artwork/artwork.h"

#include "app/features/paint/artwork/bitmap_art.h"
#include "app/features/paint/artwork/pixels.h"
#include "app/features/paint/artwork/vector_art.h"
#include "sprites/drawing/picture.h"
#include "sprites/model/project.h"

#include <QCoreApplication>

namespace windfall::paint {

QRectF Mount::stageRect() const
{
    return {centre - QPointF(stageWidth, stageHeight) / 2, QSizeF(stageWidth, stageHeight)};
}

Result<std::unique_ptr<Artwork>> Artwork::open(const Costume& costume, Mount mount)
{
    const Picture& picture = costume.picture();
    if (!picture.problem().isEmpty())
        return Error{picture.problem()};
    if (!picture.isVector()) {
        const QSizeF pixels = picture.size() * BitmapArt::resolution;
        if (pixels.width() * pixels.height() <= BitmapArt::mostPixels)
            return {std::make_unique<BitmapArt>(costume, mount)};
        const double mostInFile =
            BitmapArt::mostPixels * std::pow(picture.fileRect().width() / pixels.width(), 2);
        //: Follows "You cannot paint here, because".
        return Error{
            QCoreApplication::translate("Paint", "it has more than %1 million pixels").arg(mostInFile / 1e6)};
    }
    auto source = svg::readWholeMarkup(costume.asset().bytes);
    if (!source)
        return source.error();
    mount.centre = picture.fileRect().topLeft() + costume.pivot();
    return {std::make_unique<VectorArt>(std::move(*source), picture.fileRect(), mount)};
}

void Artwork::duplicateSelection(QPointF offset)
{
    const std::unique_ptr<Artwork> twin = clone();
    twin->keepOnlySelection();
    paste(*twin, offset);
}

QColor Artwork::colourAt(QPointF point) const
{
    constexpr double fineness = 16;
    const QImage sample =
        rasterise({point, QSizeF(1, 1) / fineness}, fineness, [this](QPainter& painter) { paint(painter); });
    const QColor colour = sample.pixelColor(0, 0);
    return colour.alpha() == 0 ? QColor() : QColor(colour.rgb());
}

} // namespace windfall::paint
