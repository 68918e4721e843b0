#include "sprites/svg/raster/convex_sweep.h"

#include <QVector2D>

#include <algorithm>
#include <cmath>

namespace windfall::svg {
namespace {

// From each point or control point to the next, all the way round. In single precision, as in Chromium,
// where rounding makes a dent in most sloping sides that run straight on into a curve.
std::vector<QVector2D> stepsRound(const Contour& contour)
{
    std::vector<QVector2D> steps;
    const auto add = [&](QPointF from, QPointF to) {
        if (QVector2D(from) != QVector2D(to))
            steps.push_back(QVector2D(to) - QVector2D(from));
    };
    for (const Curve& curve : contour.curves) {
        for (int i = 0; i < curve.degree; ++i)
            add(curve.points[i], curve.points[i + 1]);
    }
    add(contour.end(), contour.start);
    return steps;
}

} // namespace

bool isConvex(const Path& outline)
{
    if (outline.contours.size() != 1)
        return false;
    const std::vector<QVector2D> steps = stepsRound(outline.contours.front());
    bool turnsLeft = false;
    bool turnsRight = false;
    int reversals = 0;
    double lastRise = 0;
    for (size_t i = 0; i < steps.size() && !(turnsLeft && turnsRight); ++i) {
        const QVector2D next = steps[(i + 1) % steps.size()];
        const float turn = steps[i].x() * next.y() - steps[i].y() * next.x();
        if (turn == 0 && QVector2D::dotProduct(steps[i], next) < 0)
            return false;
        turnsLeft = turnsLeft || turn < 0;
        turnsRight = turnsRight || turn > 0;
        reversals += int(next.y() * lastRise < 0);
        lastRise = next.y() != 0 ? next.y() : lastRise;
    }
    return turnsLeft != turnsRight && reversals <= 2; // A star turns one way too, but goes round twice.
}

bool ConvexSweep::Chain::advanceTo(double y)
{
    while (at < edges.size() && edge().bottom <= y)
        ++at;
    return at < edges.size();
}

bool ConvexSweep::Chain::goesOnSmoothly() const
{
    if (at + 1 == edges.size())
        return false;
    const Edge& next = edges[at + 1];
    if (!next.startsCurve)
        return edge().bendsGently;
    return std::abs(next.slope - edge().slope) <= fixedOne && next.bottom - next.top >= 1;
}

ConvexSweep::ConvexSweep(const std::vector<Edge>& edges, std::pair<Fixed, Fixed> columns, CoverageRow& row)
    : m_columns(std::move(columns)), m_row(row)
{
    for (const Edge& edge : edges)
        m_chains[edge.winding > 0 ? 0 : 1].edges.push_back(edge);
    for (Chain& chain : m_chains) {
        std::ranges::sort(chain.edges, {}, &Edge::top);
        int curves = 0;
        for (auto edge = chain.edges.rbegin(); edge != chain.edges.rend(); ++edge) {
            edge->curvesToCome = curves;
            curves += int(edge->startsCurve);
        }
    }
}

// How far down the present two edges are followed.
double ConvexSweep::stretchBottom() const
{
    const auto& [one, other] = m_chains;
    const double bottom = std::min(one.edge().bottom, other.edge().bottom);
    const int curvesToCome = one.edge().curvesToCome + other.edge().curvesToCome;
    const bool isSmooth =
        std::abs(one.edge().bottom - other.edge().bottom) <= 1
            ? curvesToCome > 1 && one.goesOnSmoothly() && other.goesOnSmoothly()
            : curvesToCome > 0 && (one.edge().bottom == bottom ? one : other).goesOnSmoothly();
    return isSmooth ? std::ceil(bottom) : bottom;
}

int ConvexSweep::addRow(int row)
{
    int strips = 0;
    for (double y = row; y < row + 1 && m_chains[0].advanceTo(y) && m_chains[1].advanceTo(y); ++strips) {
        const double top = std::max(m_chains[0].edge().top, m_chains[1].edge().top);
        const double bottom = std::min<double>(top > y ? top : stretchBottom(), row + 1);
        if (top <= y)
            addStrip(row, y, bottom);
        y = bottom;
    }
    return strips;
}

void ConvexSweep::addStrip(int row, double top, double bottom)
{
    const auto& [left, right] =
        std::minmax(m_chains[0].edge(), m_chains[1].edge(), [top](const Edge& a, const Edge& b) {
            return std::pair(a.xAt(top), a.slope) < std::pair(b.xAt(top), b.slope);
        });
    if (left.slope == 0 && right.slope == 0) {
        m_row.addBox(row, left.topX, right.topX, bottom - top);
        return;
    }
    const auto sideOf = [&](const Edge& edge) {
        constexpr Fixed grid = fixedOne / 16;
        const auto xAt = [&](double y) {
            return (std::clamp(edge.xAt(y), m_columns.first, m_columns.second) + grid / 2) & -grid;
        };
        return Side{xAt(top), xAt(bottom), edge.steepness};
    };
    m_row.addPiece(row, sideOf(left), sideOf(right), bottom - top, bottom - top == 1);
}

} // namespace windfall::svg
