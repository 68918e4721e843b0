#pragma once

#include "sprites/effects.h"
#include "sprites/placement.h"
#include "sprites/raster.h"

namespace windfall {

// A raster as it lies on the stage, ready to be looked at point by point. It borrows the raster.
class Figure {
public:
    Figure(const Raster& raster, const Placement& placement, const Effects& effects, bool isVector);

    // Whether Scratch would blend neighbouring texels, and so senses 2 x 2 of them.
    bool isSmoothed() const { return m_isSmoothed; }

    // These two follow Scratch's sensing, which stretches the picture by a texel.
    bool isSolidAt(double x, double y) const
    {
        const QPointF place = placeOf(x, y);
        return isSolidTexel(m_raster->column(place.x()), m_raster->row(place.y()));
    }
    // Premultiplied, and without the ghost effect.
    QRgb sensedColourAt(double x, double y) const;
    // Bit n is isSolidAt(left + n, y), for the bits set in `wanted`. The others are clear.
    quint64 solidBits(int left, int y, quint64 wanted) const;

    // What is drawn at a point, premultiplied and before the colour, brightness and ghost effects.
    QRgb drawnColourAt(double x, double y) const;
    const Effects& effects() const { return m_effects; }

private:
    QPointF placeOf(double x, double y) const
    {
        const QPointF place(m_inverse.across(x, y), m_inverse.down(x, y));
        return m_isDistorted ? distorted(place) : place;
    }
    QPointF distorted(QPointF place) const;
    bool isSolidTexel(int column, int row) const
    {
        return m_isSmoothed ? m_raster->isSolidAround(column, row) : m_raster->isSolid(column, row);
    }
    QRgb nearestTexel(int column, int row) const;

    const Raster* m_raster;
    Placement::Inverse m_inverse;
    Effects m_effects;
    QSizeF m_pictureSize;
    bool m_isDistorted;
    bool m_isSmoothed;
};

} // namespace windfall
