#pragma once

#include "sprites/touching/figure.h"

#include <array>

namespace windfall {

// A figure within an area at most a word of pixels wide, to be looked at a row at a time.
//
// Most figures are upright, so that each x has one column of texels and each y one row. A texel's index never
// turns back along a line, so it is the same all the way if it is the same at both ends: the short cut is
// exact, whatever the rounding.
class FigureStrip {
public:
    static constexpr int mostColumns = 64;

    // The figure must outlive the strip.
    FigureStrip(const Figure& figure, int left, int count, int bottom, int top);

    // Bit n is isSolidAt(left + n, y), for the bits set in `wanted`. The others are clear.
    quint64 solidBits(int y, quint64 wanted = ~quint64(0)) const;
    // As Figure's, and quickest along a row.
    QRgb sensedColourAt(int x, int y)
    {
        if (m_y != y) {
            m_y = y;
            m_row = rowAt(y);
        }
        if (!m_row.exists())
            return m_figure->sensedColourAt(x, y);
        const Line column = m_columns[size_t(x - m_left)];
        return column.side == 0 && m_row.side == 0 ? m_figure->sensedTexelColour(column.texel, m_row.texel)
                                                   : 0;
    }

private:
    // A row or a column.
    struct Line {
        int texel;
        int side; // Before the picture, in it or past it: -1, 0 or 1.

        bool exists() const { return texel != texelFarOutside; }
    };
    static constexpr Line none{texelFarOutside, 0};

    // Pixels side by side whose columns are too. At its usual size a figure has only one or two.
    struct Run {
        int firstBit;
        int firstColumn;
        quint64 bits; // From bit 0.
    };

    // Texels along one direction, without the roundings. Most are too far from the next for those to matter.
    struct Ruler {
        Ruler(double perStep, double atZero, double drift, int texels);
        Line lineAt(int step) const
        {
            const double texel = step * perStep + atZero;
            const int whole = texel > 0 && texel < last ? int(texel) : 0;
            return texel - whole > doubt && texel - whole < 1 - doubt && texel < last ? Line{whole, 0} : none;
        }

        double last;
        double perStep;
        double atZero;
        double doubt;
    };

    static Line lineBetween(double place, double otherPlace, int texels);
    Line rowAt(int y) const;
    void findRuns();

    const Figure* m_figure;
    int m_left;
    int m_count;
    bool m_hasColumns;
    Ruler m_rows;
    std::array<Line, mostColumns> m_columns;
    std::array<Run, mostColumns> m_runs;
    int m_runCount = 0;
    quint64 m_bitsInRuns = 0;
    std::optional<int> m_y; // The last that a colour was asked in, and its row.
    Line m_row = none;
};

} // namespace windfall
