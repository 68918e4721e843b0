#include "sprites/drawing/card_quad.h"

#include <algorithm>
#include <cmath>

namespace windfall {
namespace {

// The first pixel from `first` to `end` whose middle is at or past `edge`.
int firstPixelPast(double edge, int first, int end)
{
    const double place = edge > first ? std::min<double>(edge, end) - 0.5 : first;
    return int(place) + int(int(place) < place);
}

} // namespace

CardQuad::Triangle::Triangle(QPointF start, QPointF across, QPointF down, QPointF ownCorner) : origin(start)
{
    const double area = across.x() * down.y() - across.y() * down.x();
    if (!std::isnormal(area)) // Its corners stay together, so it reaches no row.
        return;
    perColumn = QPointF(down.y(), -across.y()) / area;
    perRow = QPointF(-down.x(), across.x()) / area;
    corners = {start, ownCorner, start + across + down};
    std::ranges::sort(corners, {}, &QPointF::y);
}

std::pair<double, double> CardQuad::Triangle::crossingsAt(double y) const
{
    const auto crossing = [y](QPointF top, QPointF bottom) {
        return top.x() + (bottom.x() - top.x()) * (y - top.y()) / (bottom.y() - top.y());
    };
    const auto& [top, middle, bottom] = corners;
    const double longSide = crossing(top, bottom);
    const double shortSide = y == middle.y()  ? middle.x()
                             : y < middle.y() ? crossing(top, middle)
                                              : crossing(middle, bottom);
    return {std::min(longSide, shortSide), std::max(longSide, shortSide)};
}

std::array<CardQuad::Triangle, 2> CardQuad::trianglesOf(const QTransform& toPixels)
{
    const auto corner = [&](double across, double down) {
        constexpr double stepsPerPixel = 16;
        const QPointF steps = toPixels.map(QPointF(across, down)) * stepsPerPixel;
        return QPointF(std::rint(steps.x()), std::rint(steps.y())) / stepsPerPixel;
    };
    const QPointF start = corner(0, 0);
    const QPointF right = corner(1, 0);
    const QPointF below = corner(0, 1);
    const QPointF opposite = corner(1, 1);
    return {Triangle(start, right - start, opposite - right, right),
            Triangle(start, opposite - below, below - start, below)};
}

CardQuad::CardQuad(const QTransform& toPixels, Surface surface)
    : m_triangles(trianglesOf(toPixels)), m_surface(surface)
{
}

bool CardQuad::reaches(const Triangle& triangle, double y) const
{
    const double top = triangle.corners.front().y();
    const double bottom = triangle.corners.back().y();
    return m_surface == Surface::Screen ? y > top && y <= bottom : y >= top && y < bottom;
}

std::array<CardQuad::Run, 2> CardQuad::runsIn(int row, int left, int end) const
{
    const double y = row + 0.5;
    const auto runOf = [&](const Triangle& triangle) {
        if (!reaches(triangle, y))
            return Run();
        const auto [in, out] = triangle.crossingsAt(y);
        const int first = firstPixelPast(in, left, end);
        return Run{first, firstPixelPast(out, left, end) - first, triangle.placeAt(first + 0.5, y),
                   triangle.perColumn};
    };
    return {runOf(m_triangles[0]), runOf(m_triangles[1])};
}

std::optional<CardQuad::Grid> CardQuad::gridIn(const QRect& area) const
{
    if (!std::ranges::all_of(
            m_triangles, [](const Triangle& one) { return one.perColumn.y() == 0 && one.perRow.x() == 0; }))
        return std::nullopt;
    const Triangle& half = m_triangles.front();
    const auto column = [&](double x) { return firstPixelPast(x, area.left(), area.right() + 1); };
    const auto row = [&](double y) {
        constexpr double lessThanAStep = 1.0 / 64;
        return firstPixelPast(m_surface == Surface::Screen ? y + lessThanAStep : y, area.top(),
                              area.bottom() + 1);
    };
    const auto& [a, b, c] = half.corners;
    const QRect pixels(QPoint(column(std::min({a.x(), b.x(), c.x()})), row(a.y())),
                       QPoint(column(std::max({a.x(), b.x(), c.x()})) - 1, row(c.y()) - 1));
    return Grid{pixels, half.placeAt(pixels.left() + 0.5, pixels.top() + 0.5), half.perColumn + half.perRow};
}

std::optional<QPointF> CardQuad::placeAt(int column, int row) const
{
    const double x = column + 0.5;
    const double y = row + 0.5;
    // Nearly every pixel is plainly inside one triangle, which its place shows.
    constexpr double margin = 1e-9;
    const auto isWithin = [](double smaller, double larger) {
        return smaller > margin && larger - smaller > margin && larger < 1 - margin;
    };
    if (const QPointF place = m_triangles[0].placeAt(x, y); isWithin(place.y(), place.x()))
        return place;
    if (const QPointF place = m_triangles[1].placeAt(x, y); isWithin(place.x(), place.y()))
        return place;
    for (const Run& run : runsIn(row, column, column + 1)) {
        if (run.count > 0)
            return run.place;
    }
    return std::nullopt;
}

} // namespace windfall
