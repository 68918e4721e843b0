#include "sprites/svg/raster/scan_converter.h"

#include "sprites/svg/raster/convex_sweep.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace windfall::svg {
namespace {

constexpr int stepsPerEdge = 20;

// Sweeps down the edges in strips within which none starts, ends or crosses another.
class EdgeSweep {
public:
    EdgeSweep(std::vector<Edge> edges, Qt::FillRule rule, bool looksForCrossings, CoverageRow& row)
        : m_edges(std::move(edges)), m_windingMask(rule == Qt::OddEvenFill ? 1 : -1),
          m_looksForCrossings(looksForCrossings), m_row(row)
    {
        std::ranges::sort(m_edges, {}, &Edge::top);
    }

    // Gives the number of steps taken.
    qint64 addRow(int row)
    {
        qint64 steps = 0;
        for (double y = row; y < row + 1;) {
            activate(y);
            const double bottom = stripBottom(y, row + 1);
            addStrip(row, y, bottom);
            // Keeping many edges in order costs more for each than keeping few.
            steps +=
                qint64(m_active.size()) * stepsPerEdge * qint64(std::bit_width(m_active.size() / 256) + 1);
            y = bottom;
        }
        return steps;
    }

private:
    void activate(double y)
    {
        for (; m_next < m_edges.size() && m_edges[m_next].top <= y; ++m_next)
            m_active.push_back(m_edges[m_next]);
        std::erase_if(m_active, [y](const Edge& edge) { return edge.bottom <= y; });
        const auto place = [y](const Edge& edge) { return std::pair(edge.xAt(y), edge.slope); };
        if (!std::ranges::is_sorted(m_active, {}, place))
            std::ranges::sort(m_active, {}, place);
    }

    double stripBottom(double y, double bottom) const
    {
        if (m_next < m_edges.size())
            bottom = std::min(bottom, m_edges[m_next].top);
        for (const Edge& edge : m_active)
            bottom = std::min(bottom, edge.bottom);
        const bool edgesCross =
            m_looksForCrossings
            && !std::ranges::is_sorted(m_active, {}, [y](const Edge& edge) { return edge.xAt(y + 1); });
        // A strip is a whole, a half or a quarter of a row.
        return edgesCross || bottom - y == 3 * edgeGrid ? y + edgeGrid : bottom;
    }

    void addStrip(int row, double top, double bottom)
    {
        int winding = 0;
        Side left{};
        Fixed lastEnd = std::numeric_limits<Fixed>::min(); // Of the piece before.
        for (auto edge = m_active.begin(); edge != m_active.end(); ++edge) {
            const bool wasInside = (winding & m_windingMask) != 0;
            winding += edge->winding;
            if (wasInside == ((winding & m_windingMask) != 0))
                continue;
            const Side side{edge->xAt(top), edge->xAt(bottom), edge->steepness};
            if (!wasInside) {
                left = side;
                continue;
            }
            const auto next = edge + 1;
            const bool isCrowded = lastEnd > (std::min(left.topX, left.bottomX) & -fixedOne)
                                   || (next != m_active.end()
                                       && side.bottomX + fixedOne >= next->xAt(top) - std::abs(next->slope));
            m_row.addPiece(row, left, side, bottom - top, bottom - top == 1 && !isCrowded);
            lastEnd = std::max(side.topX, side.bottomX);
        }
    }

    std::vector<Edge> m_edges;
    size_t m_next = 0;
    std::vector<Edge> m_active;
    int m_windingMask;
    bool m_looksForCrossings;
    CoverageRow& m_row;
};

qsizetype pointsIn(const Path& outline)
{
    qsizetype count = 0;
    for (const Contour& contour : outline.contours) {
        ++count;
        for (const Curve& curve : contour.curves)
            count += curve.degree;
    }
    return count;
}

double overlapOf(int pixel, double from, double to)
{
    return std::max(std::min<double>(pixel + 1, to) - std::max<double>(pixel, from), 0.0);
}

} // namespace

void fillOutline(const Path& outline, Qt::FillRule rule, const QRectF& page, Blender& blender,
                 WorkBudget& budget)
{
    const QRectF bounds = outline.looseBounds().rect();
    const QRect area = (bounds & blender.area()).toAlignedRect();
    if (area.isEmpty())
        return;
    const double width = std::ceil(bounds.right()) - std::floor(bounds.left());
    const double height = std::ceil(bounds.bottom()) - std::floor(bounds.top());
    const bool isSmall = width <= 32 && std::ceil(width / 4) * 4 * height <= 1024;
    if (isSmall && width >= 3 && outline.asRectangle()) {
        fillRectangle(bounds, {}, blender);
        return;
    }

    const bool isConvexShape = isConvex(outline);
    std::vector<Edge> edges = edgesOf(outline, area, page, isConvexShape);
    qint64 steps = qint64(edges.size()) * stepsPerEdge * 4;
    CoverageRow row(blender, isSmall);
    const auto sweepDown = [&](const auto& addRow) {
        for (int y = area.top(); y <= area.bottom() && budget.spend(steps); ++y) {
            steps = addRow(y);
            steps += row.flush(y);
        }
    };
    if (isConvexShape) {
        ConvexSweep sweep(edges, {toFixed(std::floor(bounds.left())), toFixed(std::ceil(bounds.right()))},
                          row);
        sweepDown([&](int y) { return sweep.addRow(y) * 2 * stepsPerEdge; });
    } else {
        // Chromium trusts a shape with many points to have thin strips anyway.
        EdgeSweep sweep(std::move(edges), rule, double(pointsIn(outline)) <= 2 * height, row);
        sweepDown([&](int y) { return sweep.addRow(y); });
    }
}

void fillRectangle(const QRectF& outer, const QRectF& hole, Blender& blender)
{
    const QRect area = (outer & blender.area()).toAlignedRect();
    if (area.isEmpty())
        return;
    // Coverage is the same from each of these columns to the next.
    std::vector<int> columns{area.left(), area.right() + 1};
    for (const double side : {outer.left(), outer.right(), hole.left(), hole.right()}) {
        const int column = int(std::floor(std::clamp<double>(side, area.left(), area.right())));
        columns.insert(columns.end(), {column, column + 1});
    }
    std::ranges::sort(columns);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (size_t i = 1; i < columns.size(); ++i) {
            const int x = columns[i - 1];
            const auto coverageOf = [&](const QRectF& rect) {
                return overlapOf(x, rect.left(), rect.right()) * overlapOf(y, rect.top(), rect.bottom());
            };
            const int alpha = std::min(int((coverageOf(outer) - coverageOf(hole)) * 256), 255);
            if (alpha > 0 && columns[i] > x)
                blender.blend(x, y, columns[i] - x, alpha);
        }
    }
}

} // namespace windfall::svg
