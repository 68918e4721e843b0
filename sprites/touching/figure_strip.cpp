#include "sprites/touching/figure_strip.h"

#include <bit>
#include <span>

namespace windfall {

// `drift` is how far the place moves along a line. The rest of the doubt is for Inverse's rounding.
FigureStrip::Ruler::Ruler(double perStep, double atZero, double drift, int texels)
    : last(texels - 1), perStep(perStep * last), atZero(atZero * last),
      doubt(last * (std::abs(drift) + 2e-6 + 1e-12 * (std::abs(perStep) + std::abs(atZero))))
{
}

FigureStrip::FigureStrip(const Figure& figure, int left, int count, int bottom, int top)
    : m_figure(&figure), m_left(left), m_count(count), m_hasColumns(!figure.m_isDistorted),
      m_rows(figure.m_inverse.downPerY,
             left * figure.m_inverse.downPerX + figure.m_inverse.downAtOrigin + 0.5,
             count * figure.m_inverse.downPerX, figure.m_texels.height())
{
    const Placement::Inverse& inverse = figure.m_inverse;
    const int texels = figure.m_texels.width();
    const Ruler ruler(-inverse.acrossPerX, 0.5 - bottom * inverse.acrossPerY - inverse.acrossAtOrigin,
                      (top - bottom + 1) * inverse.acrossPerY, texels);
    for (int x = left; x < left + count && m_hasColumns; ++x) {
        Line column = ruler.lineAt(x);
        if (!column.exists())
            column = lineBetween(inverse.across(x, bottom), inverse.across(x, top), texels);
        m_hasColumns = column.exists();
        m_columns[size_t(x - left)] = column;
    }
    if (m_hasColumns && figure.m_mask && !figure.m_mask->isTiled())
        findRuns();
}

void FigureStrip::findRuns()
{
    constexpr int longest = 62; // Smoothing looks one column further.
    const int width = m_figure->m_texels.width();
    for (int bit = 0, length = 1; bit < m_count; bit += std::exchange(length, 1)) {
        const int column = m_columns[size_t(bit)].texel;
        const bool isInside = column >= 0 && column < width;
        while (isInside && length < longest && bit + length < m_count
               && m_columns[size_t(bit) + size_t(length)].texel == column + length)
            ++length;
        const quint64 bits = (quint64(1) << length) - 1;
        if (isInside)
            m_runs[size_t(m_runCount++)] = {bit, column, bits};
        if (column != -1 || !m_figure->m_isSmoothed)
            m_bitsInRuns |= bits << bit;
    }
}

inline FigureStrip::Line FigureStrip::lineBetween(double place, double otherPlace, int texels)
{
    const auto sideOf = [](double at) { return int(at > 1) - int(at < 0); };
    const Line line{sensedTexel(place, texels), sideOf(place)};
    const bool isOne = place == otherPlace
                       || (line.texel == sensedTexel(otherPlace, texels) && line.side == sideOf(otherPlace));
    return isOne ? line : none;
}

FigureStrip::Line FigureStrip::rowAt(int y) const
{
    if (!m_hasColumns)
        return none;
    if (const Line row = m_rows.lineAt(y); row.exists())
        return row;
    const Placement::Inverse& inverse = m_figure->m_inverse;
    return lineBetween(inverse.down(m_left, y), inverse.down(m_left + m_count - 1, y),
                       m_figure->m_texels.height());
}

quint64 FigureStrip::solidBits(int y, quint64 wanted) const
{
    wanted &= ~quint64(0) >> (mostColumns - m_count);
    const auto bitsWhere = [](quint64 bits, auto isSolid) {
        quint64 solid = 0;
        for (quint64 rest = bits; rest != 0; rest &= rest - 1) {
            const int bit = std::countr_zero(rest);
            solid |= quint64(isSolid(bit)) << bit;
        }
        return solid;
    };
    const Line row = rowAt(y);
    if (!row.exists())
        return bitsWhere(wanted, [&](int bit) { return m_figure->isSolidAt(m_left + bit, y); });
    quint64 solid = bitsWhere(wanted & ~m_bitsInRuns, [&](int bit) {
        return m_figure->isSolidTexel(m_columns[size_t(bit)].texel, row.texel);
    });
    for (const Run& run : std::span(m_runs.data(), size_t(m_runCount))) {
        quint64 texels = m_figure->m_mask->bitsFrom(run.firstColumn, row.texel);
        if (m_figure->m_isSmoothed) {
            texels |= m_figure->m_mask->bitsFrom(run.firstColumn, row.texel + 1);
            texels |= texels >> 1;
        }
        solid |= (texels & run.bits) << run.firstBit;
    }
    return solid & wanted;
}

} // namespace windfall
