#pragma once

#include "app/features/paint/artwork/artwork.h"
#include "app/features/paint/artwork/pixels.h"
#include "sprites/drawing/picture.h"

#include <QPainter>

namespace windfall::rig {

// `area` of a costume as the stage shows it, in stage pixels from its rotation centre.
inline QImage viewOf(const Costume& costume, const QRectF& area, double scale = 1)
{
    return paint::rasterise(area, scale, [&](QPainter& painter) {
        painter.translate(-costume.pivot());
        costume.picture().paint(painter);
    });
}

// A costume before and after one dab of the brush at `place`, with the dab itself blanked out in both.
struct AddedDot {
    static Result<AddedDot> to(const Costume& costume, QPointF place)
    {
        constexpr double radius = 4;
        constexpr double longestSide = 1000;
        const QColor colour(1, 254, 3);
        const auto artwork = paint::Artwork::open(costume, {});
        if (!artwork)
            return artwork.error();
        (*artwork)->add(
            paint::Mark::stroke({QPolygonF(1, (*artwork)->mount().centre + place)}, colour, 2 * radius, 1));
        AddedDot result{.edited = (*artwork)->toCostume({})};
        if (viewOf(result.edited, {place, QSizeF(1, 1)}).pixelColor(0, 0) != colour)
            return Error{"the dot does not show"};

        // All that either picture covers, on the first one's grid of pixels.
        const QRectF frame(-costume.pivot(), costume.picture().size());
        const QRectF both = frame | QRectF(-result.edited.pivot(), result.edited.picture().size());
        const QRectF area =
            QRectF(both.translated(costume.pivot()).toAlignedRect()).translated(frame.topLeft());
        const double scale = std::min(1.0, longestSide / std::max(area.width(), area.height()));
        const QRectF dot((place - area.topLeft()) * scale, QSizeF(0, 0));
        const double margin = radius * scale + 2;
        result.before = viewOf(costume, area, scale);
        result.after = viewOf(result.edited, area, scale);
        for (QImage* image : {&result.before, &result.after})
            QPainter(image).fillRect(dot.adjusted(-margin, -margin, margin, margin).toAlignedRect(),
                                     Qt::black);
        return result;
    }

    Costume edited;
    QImage before;
    QImage after;
};

} // namespace windfall::rig
