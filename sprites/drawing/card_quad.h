#pragma once

#include <QRect>
#include <QTransform>

#include <array>
#include <optional>

namespace windfall {

// A picture's rectangle as the graphics card lays it on pixels: two triangles, whose corners are moved to
// the nearest 16th of a pixel. A pixel belongs to the one that its middle is in.
class CardQuad {
public:
    // A middle that is exactly on an edge goes with what is to its right, and on the screen with what is
    // above it. The pen layer and `touching color` are drawn upside down, so there with what is below.
    enum class Surface : quint8 { Screen, Hidden };

    // Pixels of one row. A place runs from 0 to 1 across and down the picture.
    struct Run {
        int first = 0;
        int count = 0;
        QPointF place; // Of the first.
        QPointF step;
    };

    // The pixels of a picture that is not turned, but may be mirrored.
    struct Grid {
        QRect pixels;
        QPointF place; // Of the top left one.
        QPointF step;  // Across for each column, and down for each row.
    };

    // `toPixels` starts from places, and ends with y pointing down.
    CardQuad(const QTransform& toPixels, Surface surface);

    // Those from column `left` up to, but without, `end`.
    std::array<Run, 2> runsIn(int row, int left, int end) const;
    // None if the picture is turned.
    std::optional<Grid> gridIn(const QRect& area) const;
    // None outside the picture.
    std::optional<QPointF> placeAt(int column, int row) const;

private:
    struct Triangle {
        std::array<QPointF, 3> corners; // From top to bottom.
        QPointF origin;                 // Where the place is (0, 0).
        QPointF perColumn;
        QPointF perRow;

        Triangle(QPointF start, QPointF across, QPointF down, QPointF ownCorner);
        // Where a row's middle goes in and comes out.
        std::pair<double, double> crossingsAt(double y) const;
        QPointF placeAt(double x, double y) const
        {
            return perColumn * (x - origin.x()) + perRow * (y - origin.y());
        }
    };

    static std::array<Triangle, 2> trianglesOf(const QTransform& toPixels);
    bool reaches(const Triangle& triangle, double y) const;

    std::array<Triangle, 2> m_triangles;
    Surface m_surface;
};

} // namespace windfall
