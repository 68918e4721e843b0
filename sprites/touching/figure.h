#pragma once

#include "sprites/drawing/effects.h"
#include "sprites/drawing/raster.h"
#include "sprites/world/placement.h"

#include <array>

namespace windfall {

class Picture;

// A raster as it lies on the stage, ready to be looked at point by point.
class Figure {
public:
    Figure(std::shared_ptr<const Raster> raster, const Placement& placement, const Effects& effects,
           bool isVector);
    // The picture must outlive the figure.
    Figure(const Picture& picture, int detail, const Placement& placement, const Effects& effects);

    const Raster& raster() const { return *m_raster; }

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
    // What is drawn at a point, premultiplied and before the colour, brightness and ghost effects.
    QRgb drawnColourAt(double x, double y) const;
    const Effects& effects() const { return m_effects; }

private:
    friend class FigureStrip;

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

    std::shared_ptr<const Raster> m_raster;
    Placement::Inverse m_inverse;
    Effects m_effects;
    QSizeF m_pictureSize;
    bool m_isDistorted;
    bool m_isSmoothed;
};

// A figure within an area at most a word of pixels wide, to be looked at a row at a time.
class FigureStrip {
public:
    static constexpr int mostColumns = 64;

    // The figure must outlive the strip.
    FigureStrip(const Figure& figure, int left, int count, int bottom, int top);

    // Bit n is isSolidAt(left + n, y), for the bits set in `wanted`. The others are clear.
    quint64 solidBits(int y, quint64 wanted) const;

private:
    int columnAt(int x, int y) const { return m_figure->m_raster->column(m_figure->m_inverse.across(x, y)); }
    int rowAt(int x, int y) const { return m_figure->m_raster->row(m_figure->m_inverse.down(x, y)); }

    const Figure* m_figure;
    int m_left;
    int m_count;
    bool m_hasColumns; // Whether each x has one column of texels, from the bottom to the top.
    std::array<int, mostColumns> m_columns;
};

} // namespace windfall
