#include "sprites/touching/figure.h"

#include "sprites/drawing/card_sampler.h"
#include "sprites/drawing/picture.h"

namespace windfall {
namespace {

bool isInsidePicture(QPointF place)
{
    return place.x() >= 0 && place.x() <= 1 && place.y() >= 0 && place.y() <= 1;
}

} // namespace

Figure::Figure(const Picture& picture, int detail, const Placement& placement, const Effects& effects)
    : m_picture(&picture), m_detail(effects.changeShape() ? picture.detailInOnePiece(detail) : detail),
      m_mask(picture.solidMask(m_detail)), m_texels(m_mask->size()), m_inverse(placement.inverse()),
      m_effects(effects), m_pictureSize(placement.pictureSize()), m_isDistorted(effects.changeShape()),
      m_changesColours(effects.changeColours()), m_isSmoothed(isSmoothed(picture, placement, effects)),
      m_unmeasured(&placement)
{
}

Figure::Figure(const QImage& penLayer)
    : m_raster(std::make_shared<const Raster>(penLayer)), m_texels(penLayer.size()),
      m_inverse(Placement::ofStage().inverse()), m_reach(Bounds::ofStage())
{
}

bool Figure::isSmoothed(const Picture& picture, const Placement& placement, const Effects& effects)
{
    return picture.isVector() && (effects.changeShape() || !placement.isPixelAligned());
}

std::optional<Bounds> Figure::findReach(const Placement& placement) const
{
    if (m_mask->box().isEmpty())
        return std::nullopt;
    // Sensing stretches the picture by a texel, and smoothing looks one further.
    constexpr int spareTexels = 2;
    const QRect texels =
        (m_isDistorted ? QRect({0, 0}, m_texels) : m_mask->box()) + (QMargins() + spareTexels);
    const double columns = m_texels.width() - 1;
    const double rows = m_texels.height() - 1;
    // A lone row or column is sensed everywhere along its line.
    if (columns == 0 || rows == 0)
        return Bounds::ofStage();
    const Bounds part = placement.boundsOfPart(
        QRectF(texels.x() / columns, texels.y() / rows, texels.width() / columns, texels.height() / rows));
    // The inverse has single precision, so its error grows with the picture's size and distance.
    const Bounds whole = placement.bounds();
    const double slack =
        1 + 1e-5 * (whole.width() + whole.height() + std::abs(whole.left) + std::abs(whole.bottom));
    if (!std::isfinite(slack))
        return Bounds::ofStage();
    const Bounds reach{part.left - slack, part.right + slack, part.bottom - slack, part.top + slack};
    return reach.grownToWholePixels().sharedWith(Bounds::ofStage());
}

QPointF Figure::distorted(QPointF place) const
{
    if (!(place.x() >= 0 && place.x() < 1 && place.y() >= 0 && place.y() < 1))
        return place;
    const QPointF moved = m_effects.distort(place, m_pictureSize);
    return {float(moved.x()), float(moved.y())};
}

QRgb Figure::firstTexel(int column, int row) const
{
    if (!m_mask->isSolid(column, row))
        return 0;
    m_raster = m_picture->raster(m_detail);
    return m_raster->texel(column, row);
}

QRgb Figure::sensedColourAt(double x, double y) const
{
    const QPointF place = placeOf(x, y);
    return isInsidePicture(place) ? sensedTexelColour(columnOf(place.x()), rowOf(place.y())) : 0;
}

QRgb Figure::drawnColourAt(double x, double y) const
{
    const QPointF place(m_inverse.across(x, y), m_inverse.down(x, y));
    return isInsidePicture(place) ? drawnColourOf(place) : 0;
}

QRgb Figure::drawnColourOf(QPointF place) const
{
    if (m_isDistorted) {
        place = m_effects.distort(place, m_pictureSize);
        if (!std::isfinite(place.x() + place.y()))
            return 0;
    }
    const CardSampler sampler(m_texels, [this](int column, int row) { return nearestTexel(column, row); });
    const CardPlace at = CardPlace::of(place);
    return m_isSmoothed ? sampler.smooth(at) : sampler.nearest(at);
}

} // namespace windfall
