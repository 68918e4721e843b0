#pragma once

#include "sprites/svg/raster/coverage_row.h"

#include <array>

namespace windfall::svg {

// One contour, whose points and control points never turn inwards.
bool isConvex(const Path& outline);

// Chromium has a quicker way down a convex shape. It moves the sides to 16ths of a pixel, and follows
// an edge on to the end of its row if the next one runs much the same way.
class ConvexSweep {
public:
    // `columns` are the least and the greatest x that a side may reach.
    ConvexSweep(const std::vector<Edge>& edges, std::pair<Fixed, Fixed> columns, CoverageRow& row);

    // Rows come from top to bottom. Gives the number of strips.
    int addRow(int row);

private:
    // The edges of one side, from top to bottom.
    struct Chain {
        std::vector<Edge> edges;
        size_t at = 0;

        const Edge& edge() const { return edges[at]; }
        // False if it ends above.
        bool advanceTo(double y);
        bool goesOnSmoothly() const;
    };

    double stretchBottom() const;
    void addStrip(int row, double top, double bottom);

    std::array<Chain, 2> m_chains;
    std::pair<Fixed, Fixed> m_columns;
    CoverageRow& m_row;
};

} // namespace windfall::svg
