#include "sprites/svg/raster/scan_converter.h"

#include "sprites/svg/raster/edges.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace windfall::svg {
namespace {

constexpr int stepsPerEdge = 20;

// Chromium loses a little in a row that it adds up from several strips. In all but small shapes it also
// makes the faintest pixels of such a row clear, and the strongest solid.
enum class Rounding : quint8 { Down, Lossy, Coarse };

// Adds up the area to the right of edges within one row of pixels.
class CoverageRow {
public:
    explicit CoverageRow(Blender& blender)
        : m_blender(blender), m_width(blender.area().width()), m_changes(size_t(m_width) + 2)
    {
    }

    // `height` is negative where the shape ends.
    void addEdge(double topX, double bottomX, double height)
    {
        const double left = std::min(topX, bottomX) - m_blender.area().x();
        const double right = std::max(topX, bottomX) - m_blender.area().x();
        const int first = int(std::clamp<double>(left, 0, m_width));
        const int last = int(std::clamp<double>(right, 0, m_width)) + 1;
        // The area between the edge and an upright line at `x`, for each unit of height.
        const auto areaUpTo = [&](double x) {
            return x <= left    ? 0
                   : x >= right ? x - (left + right) / 2
                                : (x - left) * (x - left) / (2 * (right - left));
        };
        double previous = 0;
        for (int x = first; x <= last; ++x) {
            const double coverage = x == last ? 1 : areaUpTo(x + 1) - areaUpTo(x);
            m_changes[x] += (coverage - previous) * height;
            previous = coverage;
        }
        m_touched.emplace_back(first, last);
    }

    // Gives the number of steps taken.
    qint64 flush(int y, Rounding rounding)
    {
        std::ranges::sort(m_touched);
        qint64 steps = 0;
        double coverage = 0;
        int x = 0;
        for (const auto& [first, last] : m_touched) {
            steps += last - first + blend(x, y, first - x, coverage, rounding);
            for (x = std::max(x, first); x <= last; ++x) {
                coverage += std::exchange(m_changes[x], 0);
                blend(x, y, 1, coverage, rounding);
            }
        }
        m_touched.clear();
        return steps;
    }

private:
    int blend(int x, int y, int count, double coverage, Rounding rounding)
    {
        int alpha = std::min(int(coverage * 256 + (rounding == Rounding::Down ? 1e-6 : -0.5)), 255);
        if (rounding == Rounding::Coarse)
            alpha = alpha < 8 ? 0 : alpha > 247 ? 255 : alpha;
        count = std::min(count, m_width - x);
        if (count <= 0 || alpha <= 0)
            return 0;
        m_blender.blend(m_blender.area().x() + x, y, count, alpha);
        return count;
    }

    Blender& m_blender;
    int m_width;
    std::vector<double> m_changes; // In coverage, from each pixel to the next.
    std::vector<std::pair<int, int>> m_touched;
};

// Sweeps down the edges in strips within which none starts, ends or crosses another.
class EdgeSweep {
public:
    EdgeSweep(std::vector<Edge> edges, Qt::FillRule rule, Blender& blender)
        : m_edges(std::move(edges)), m_windingMask(rule == Qt::OddEvenFill ? 1 : -1), m_row(blender)
    {
        std::ranges::sort(m_edges, {}, &Edge::top);
    }

    qint64 fillRow(int row, bool isSmallShape)
    {
        qint64 steps = 0;
        int strips = 0;
        for (double y = row; y < row + 1; ++strips) {
            activate(y);
            const double bottom = stripBottom(y, row + 1);
            addStrip(y, bottom);
            // Keeping many edges in order costs more for each than keeping few.
            steps +=
                qint64(m_active.size()) * stepsPerEdge * qint64(std::bit_width(m_active.size() / 256) + 1);
            y = bottom;
        }
        const bool isAddedUp = std::exchange(m_isCrowded, false) || strips > 1;
        return steps
               + m_row.flush(row, !isAddedUp     ? Rounding::Down
                                  : isSmallShape ? Rounding::Lossy
                                                 : Rounding::Coarse);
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
            !std::ranges::is_sorted(m_active, {}, [y](const Edge& edge) { return edge.xAt(y + 1); });
        return edgesCross ? y + edgeGrid : bottom;
    }

    void addStrip(double top, double bottom)
    {
        int winding = 0;
        double previousX = -qInf();
        for (const Edge& edge : m_active) {
            const bool wasInside = (winding & m_windingMask) != 0;
            winding += edge.winding;
            if (wasInside == ((winding & m_windingMask) != 0))
                continue;
            const double x = edge.xAt(bottom);
            m_row.addEdge(edge.xAt(top), x, wasInside ? top - bottom : bottom - top);
            m_isCrowded = m_isCrowded || (!wasInside && previousX + 1 >= x - std::abs(edge.slope));
            previousX = x;
        }
    }

    std::vector<Edge> m_edges;
    size_t m_next = 0;
    std::vector<Edge> m_active;
    int m_windingMask;
    bool m_isCrowded = false; // Two parts of the shape may share a pixel of this row.
    CoverageRow m_row;
};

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

    std::vector<Edge> edges = edgesOf(outline, area, page);
    qint64 steps = qint64(edges.size()) * stepsPerEdge * 4;
    EdgeSweep sweep(std::move(edges), rule, blender);
    for (int y = area.top(); y <= area.bottom() && budget.spend(steps); ++y)
        steps = sweep.fillRow(y, isSmall);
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
