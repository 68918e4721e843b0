#pragma once

#include "sprites/svg/raster/edges.h"
#include "sprites/svg/raster/layer.h"

namespace windfall::svg {

// One side of a shape, within a strip of a row.
struct Side {
    Fixed topX;
    Fixed bottomX;
    Fixed steepness;
};

// Works out how much of each pixel of a row a shape covers, with the short cuts that Chromium takes.
// Coverage is from 0 to 255.
class CoverageRow {
public:
    // In all but small shapes, the faintest pixels that were added up become clear, and the strongest solid.
    CoverageRow(Blender& blender, bool isSmallShape);

    // Covers what lies between two sides. A piece that `isAlone` in its pixels is painted without adding up.
    void addPiece(int row, Side left, Side right, double height, bool isAlone);
    // The same for upright sides, where Chromium is more exact.
    void addBox(int row, Fixed left, Fixed right, double height);
    // Paints what was added up. Gives the number of steps taken since the last time.
    qint64 flush(int row);

private:
    void cover(int row, qint64 first, qint64 end, int coverage, bool isAlone);
    template <typename CoverageAt>
    void coverEach(int row, qint64 first, qint64 end, bool isAlone, const CoverageAt& coverageAt);

    Blender& m_blender;
    int m_left;
    int m_end;
    bool m_isSmallShape;
    std::vector<int> m_changes; // In coverage, from each pixel to the next.
    std::vector<int> m_changed; // The columns where there are any.
    qint64 m_steps = 0;
};

} // namespace windfall::svg
