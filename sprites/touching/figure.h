#pragma once

#include "sprites/drawing/effects.h"
#include "sprites/drawing/raster.h"
#include "sprites/touching/solid_mask.h"
#include "sprites/world/placement.h"

#include <array>

namespace windfall {

class Picture;

// A picture as it lies on the stage, ready to be looked at point by point.
// It holds the picture's mask, and its colours only once those of a solid texel are asked for.
class Figure {
public:
    // The picture must outlive the figure.
    Figure(const Picture& picture, int detail, const Placement& placement, const Effects& effects);
    // Of the pen layer, which has only colours.
    explicit Figure(const QImage& penLayer);

    // Whether Scratch would blend neighbouring texels, and so senses 2 x 2 of them.
    static bool isSmoothed(const Picture& picture, const Placement& placement, const Effects& effects);

    // In whole pixels. On the rest of the stage nothing is solid or has a colour. None if that is all of it.
    const std::optional<Bounds>& reach() const { return m_reach; }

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
    QRgb nearestTexel(int column, int row) const;

    const Picture* m_picture = nullptr;
    int m_detail = 0;
    std::shared_ptr<const SolidMask> m_mask;
    mutable std::shared_ptr<const Raster> m_raster;
    QSize m_texels;
    Placement::Inverse m_inverse;
    Effects m_effects;
    QSizeF m_pictureSize;
    bool m_isDistorted = false;
    bool m_isSmoothed = false;
    std::optional<Bounds> m_reach;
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
    int columnAt(int x, int y) const { return m_figure->columnOf(m_figure->m_inverse.across(x, y)); }
    int rowAt(int x, int y) const { return m_figure->rowOf(m_figure->m_inverse.down(x, y)); }

    const Figure* m_figure;
    int m_left;
    int m_count;
    bool m_hasColumns; // Whether each x has one column of texels, from the bottom to the top.
    std::array<int, mostColumns> m_columns;
};

} // namespace windfall
