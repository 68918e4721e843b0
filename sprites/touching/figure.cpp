#include "sprites/touching/figure.h"

#include "sprites/drawing/card_sampler.h"
#include "sprites/drawing/picture.h"

#include <bit>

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
      m_isSmoothed(isSmoothed(picture, placement, effects)), m_reach(findReach(placement))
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
    const QRectF rect = placement.pictureToStage().mapRect(
        QRectF(texels.x() / columns, texels.y() / rows, texels.width() / columns, texels.height() / rows));
    // The inverse has single precision, so its error grows with the picture's size and distance.
    const Bounds whole = placement.bounds();
    const double slack =
        1 + 1e-5 * (whole.width() + whole.height() + std::abs(whole.left) + std::abs(whole.bottom));
    if (!std::isfinite(slack))
        return Bounds::ofStage();
    const Bounds reach{rect.left() - slack, rect.right() + slack, rect.top() - slack, rect.bottom() + slack};
    return reach.grownToWholePixels().sharedWith(Bounds::ofStage());
}

QPointF Figure::distorted(QPointF place) const
{
    if (!(place.x() >= 0 && place.x() < 1 && place.y() >= 0 && place.y() < 1))
        return place;
    const QPointF moved = m_effects.distort(place, m_pictureSize);
    return {float(moved.x()), float(moved.y())};
}

inline QRgb Figure::nearestTexel(int column, int row) const
{
    column = std::max(0, std::min(column, m_texels.width() - 1));
    row = std::max(0, std::min(row, m_texels.height() - 1));
    if (!m_raster) {
        if (!m_mask->isSolid(column, row))
            return 0;
        m_raster = m_picture->raster(m_detail);
    }
    return m_raster->texel(column, row);
}

QRgb Figure::sensedColourAt(double x, double y) const
{
    const QPointF place = placeOf(x, y);
    if (!isInsidePicture(place))
        return 0;
    const QRgb texel = nearestTexel(columnOf(place.x()), rowOf(place.y()));
    return m_effects.changeColours() ? m_effects.tint(texel) : texel;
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

// Most figures are upright. A texel's index never turns back along a line, so it is the same all the way
// if it is the same at both ends: the short cut is exact, whatever the rounding.
FigureStrip::FigureStrip(const Figure& figure, int left, int count, int bottom, int top)
    : m_figure(&figure), m_left(left), m_count(count), m_hasColumns(!figure.m_isDistorted)
{
    for (int bit = 0; bit < count && m_hasColumns; ++bit) {
        m_columns[bit] = columnAt(left + bit, bottom);
        m_hasColumns = m_columns[bit] == columnAt(left + bit, top) && m_columns[bit] != texelFarOutside;
    }
}

quint64 FigureStrip::solidBits(int y, quint64 wanted) const
{
    const auto bitsWhere = [wanted](auto isSolid) {
        quint64 solid = 0;
        for (quint64 rest = wanted; rest != 0; rest &= rest - 1) {
            const int bit = std::countr_zero(rest);
            solid |= quint64(isSolid(bit)) << bit;
        }
        return solid;
    };
    if (m_hasColumns) {
        if (const int row = rowAt(m_left, y); row == rowAt(m_left + m_count - 1, y) && row != texelFarOutside)
            return bitsWhere([&](int bit) { return m_figure->isSolidTexel(m_columns[bit], row); });
    }
    return bitsWhere([&](int bit) { return m_figure->isSolidAt(m_left + bit, y); });
}

} // namespace windfall
