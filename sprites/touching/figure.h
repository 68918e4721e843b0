#pragma once

#include "sprites/drawing/effects.h"
#include "sprites/drawing/raster.h"
#include "sprites/touching/solid_mask.h"
#include "sprites/world/placement.h"

namespace windfall {

class Picture;

// A picture as it lies on the stage, ready to be looked at point by point.
// It holds the picture's mask, and its colours only once those of a solid texel are asked for.
class Figure {
public:
    // The picture and the placement must outlive the figure.
    Figure(const Picture& picture, int detail, const Placement& placement, const Effects& effects);
    // Of the pen layer, which has only colours.
    explicit Figure(const QImage& penLayer);

    // Whether Scratch would blend neighbouring texels, and so senses 2 x 2 of them.
    static bool isSmoothed(const Picture& picture, const Placement& placement, const Effects& effects);

    // In whole pixels. On the rest of the stage nothing is solid or has a colour. None if that is all of it.
    const std::optional<Bounds>& reach() const
    {
        if (const Placement* placement = std::exchange(m_unmeasured, nullptr))
            m_reach = findReach(*placement);
        return m_reach;
    }

    // These two follow Scratch's sensing, which stretches the picture by a texel.
    bool isSolidAt(double x, double y) const
    {
        const QPointF place = placeOf(x, y);
        return isSolidTexel(columnOf(place.x()), rowOf(place.y()));
    }
    // Premultiplied, and without the ghost effect.
    QRgb sensedColourAt(double x, double y) const;
    // What is drawn at a point, premultiplied and before the colour, brightness and ghost effects.
    QRgb drawnColourAt(double x, double y) const;
    // The same for a place in the picture, from 0 to 1 across and down.
    QRgb drawnColourOf(QPointF place) const;
    const Effects& effects() const { return m_effects; }

private:
    friend class FigureStrip;

    std::optional<Bounds> findReach(const Placement& placement) const;
    QPointF placeOf(double x, double y) const
    {
        const QPointF place(m_inverse.across(x, y), m_inverse.down(x, y));
        return m_isDistorted ? distorted(place) : place;
    }
    QPointF distorted(QPointF place) const;
    int columnOf(double across) const { return sensedTexel(across, m_texels.width()); }
    int rowOf(double down) const { return sensedTexel(down, m_texels.height()); }
    bool isSolidTexel(int column, int row) const
    {
        return m_isSmoothed ? m_mask->isSolidAround(column, row) : m_mask->isSolid(column, row);
    }
    QRgb nearestTexel(int column, int row) const
    {
        column = std::max(0, std::min(column, m_texels.width() - 1));
        row = std::max(0, std::min(row, m_texels.height() - 1));
        return m_raster ? m_raster->texel(column, row) : firstTexel(column, row);
    }
    QRgb firstTexel(int column, int row) const;
    QRgb sensedTexelColour(int column, int row) const
    {
        const QRgb texel = nearestTexel(column, row);
        return m_changesColours ? m_effects.tint(texel) : texel;
    }

    const Picture* m_picture = nullptr;
    int m_detail = 0;
    std::shared_ptr<const SolidMask> m_mask;
    mutable std::shared_ptr<const Raster> m_raster;
    QSize m_texels;
    Placement::Inverse m_inverse;
    Effects m_effects;
    QSizeF m_pictureSize;
    bool m_isDistorted = false;
    bool m_changesColours = false;
    bool m_isSmoothed = false;
    mutable const Placement* m_unmeasured = nullptr; // Until the reach is first asked for.
    mutable std::optional<Bounds> m_reach;
};

} // namespace windfall
