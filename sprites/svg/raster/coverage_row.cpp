#include "sprites/svg/raster/coverage_row.h"

#include <algorithm>
#include <utility>

namespace windfall::svg {
namespace {

constexpr int stepsPerEdgePixel = 6;

qint64 columnOf(Fixed x)
{
    return x >> 16;
}

qint64 columnAfter(Fixed x)
{
    return (x + fixedOne - 1) >> 16;
}

// The left side of a piece. A right side is one of these in a mirror.
class Ramp {
public:
    Ramp(Fixed oneX, Fixed otherX, Fixed steepness, int full)
        : m_from(std::min(oneX, otherX)), m_to(std::max(oneX, otherX)), m_steepness(steepness), m_full(full)
    {
    }

    qint64 first() const { return columnOf(m_from); }
    qint64 end() const { return columnAfter(m_to); }
    bool isInOneColumn() const { return end() - first() == 1; }
    // From its middle to `x`, in 256ths of a pixel.
    int distanceTo(Fixed x) const { return int((2 * x - m_from - m_to) >> 9); }

    // How much of a pixel lies on its outer side.
    int outside(qint64 column) const
    {
        if (column >= end())
            return 0;
        if (isInOneColumn())
            return int((m_from + m_to - 2 * column * fixedOne) >> 9) * m_full >> 8;
        if (column <= first())
            return std::max(m_full - roughTriangle((column + 1) * fixedOne - m_from), 0);
        const Fixed tip = m_to - (end() - 1) * fixedOne;
        if (end() - first() == 2)
            return roughTriangle(tip);
        const Fixed tipHeight = tip * m_steepness >> 16;
        return int(column == end() - 1
                       ? tip * tipHeight >> 25
                       : (tipHeight + m_steepness / 2 + (end() - 2 - column) * m_steepness) >> 8);
    }

private:
    // Lengths are cut to 32nds of a pixel, so the tip of a gentle slope is lost.
    int roughTriangle(Fixed width) const
    {
        return int((width >> 11) * (width >> 11) * (m_steepness >> 11) >> 8 & 0xFF);
    }

    Fixed m_from;
    Fixed m_to;
    Fixed m_steepness;
    int m_full;
};

// Roughly.
Fixed meetingOf(const Side& left, const Side& right)
{
    return (std::max(std::min(left.topX, left.bottomX), std::min(right.topX, right.bottomX))
            + std::min(std::max(left.topX, left.bottomX), std::max(right.topX, right.bottomX)))
           >> 1;
}

} // namespace

CoverageRow::CoverageRow(Blender& blender, bool isSmallShape)
    : m_blender(blender), m_left(blender.area().left()), m_end(blender.area().right() + 1),
      m_isSmallShape(isSmallShape), m_changes(size_t(m_end - m_left) + 1)
{
}

void CoverageRow::cover(int row, qint64 first, qint64 end, int coverage, bool isAlone)
{
    first = std::max<qint64>(first, m_left);
    end = std::min<qint64>(end, m_end);
    if (first >= end || coverage <= 0)
        return;
    if (isAlone) {
        m_blender.blend(int(first), row, int(end - first), std::min(coverage, 255));
        m_steps += end - first;
        return;
    }
    for (const auto& [column, change] : {std::pair(int(first), coverage), std::pair(int(end), -coverage)}) {
        int& sum = m_changes[column - m_left];
        if (sum == 0)
            m_changed.push_back(column);
        sum += change;
    }
}

template <typename CoverageAt>
void CoverageRow::coverEach(int row, qint64 first, qint64 end, bool isAlone, const CoverageAt& coverageAt)
{
    for (qint64 column = std::max<qint64>(first, m_left); column < std::min<qint64>(end, m_end); ++column) {
        cover(row, column, column + 1, coverageAt(column), isAlone);
        m_steps += stepsPerEdgePixel;
    }
}

void CoverageRow::addPiece(int row, Side left, Side right, double height, bool isAlone)
{
    if (left.bottomX > right.bottomX)
        left.bottomX = right.bottomX = meetingOf(left, right);
    if (left.topX > right.topX || (left.topX == right.topX && left.bottomX == right.bottomX))
        return;
    const int full = qRound(255 * height);
    const auto scaled = [&](int coverage) { return isAlone ? coverage : coverage * full >> 8; };
    const Ramp in(left.topX, left.bottomX, left.steepness, full);
    const Ramp out(-right.topX, -right.bottomX, right.steepness, full);
    if (in.end() <= -out.end()) {
        const auto inside = [&](const Ramp& ramp, qint64 column) {
            return ramp.isInOneColumn() ? scaled(ramp.distanceTo(ramp.end() * fixedOne))
                                        : full - ramp.outside(column);
        };
        coverEach(row, in.first(), in.end(), isAlone, [&](qint64 column) { return inside(in, column); });
        cover(row, in.end(), -out.end(), full, isAlone);
        coverEach(row, -out.end(), -out.first(), isAlone,
                  [&](qint64 column) { return inside(out, -column - 1); });
    } else if (in.first() + 1 == -out.first()) {
        cover(row, in.first(), -out.first(),
              scaled(int((right.topX - left.topX + right.bottomX - left.bottomX) >> 9)), isAlone);
    } else {
        coverEach(row, in.first(), -out.first(), isAlone,
                  [&](qint64 column) { return full - in.outside(column) - out.outside(-column - 1); });
    }
}

void CoverageRow::addBox(int row, Fixed left, Fixed right, double height)
{
    const auto coverPart = [&](qint64 first, qint64 end, Fixed width) {
        cover(row, first, end, qRound(255 * height * double(width) / fixedOne), height == 1);
    };
    const qint64 first = columnAfter(left);
    const qint64 end = columnOf(right);
    if (end < first) {
        coverPart(end, first, right - left);
        return;
    }
    coverPart(first - 1, first, first * fixedOne - left);
    coverPart(first, end, fixedOne);
    coverPart(end, end + 1, right - end * fixedOne);
}

qint64 CoverageRow::flush(int row)
{
    std::ranges::sort(m_changed);
    int coverage = 0;
    int from = m_left;
    for (const int column : m_changed) {
        cover(row, from, column,
              m_isSmallShape   ? coverage
              : coverage < 8   ? 0
              : coverage > 247 ? 255
                               : coverage,
              true);
        coverage += std::exchange(m_changes[column - m_left], 0);
        from = column;
    }
    m_changed.clear();
    return std::exchange(m_steps, 0);
}

} // namespace windfall::svg
