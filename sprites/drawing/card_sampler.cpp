#include "sprites/drawing/card_sampler.h"

#include <QPainter>
#include <QVarLengthArray>

#include <span>
#include <utility>

namespace windfall {
namespace {

// Two channels of a FineColour are worked on at a time, each in half of a word.
constexpr quint64 twoChannels = 0x0000'FFFF'0000'FFFF;

// Lays colours over pixels with one rounding, as the graphics card does.
class CardBlend {
public:
    explicit CardBlend(double opacity)
        : m_opacity(uint(qRound(opacity * whole))),
          m_lastSeeThrough(m_opacity == whole ? 0xFEFF'FFFF : 0xFFFF'FFFF)
    {
    }

    void lay(QRgb colour, QRgb& pixel)
    {
        if (colour > m_lastSeeThrough)
            pixel = colour;
        else if (colour != 0)
            pixel = remembered(colour, pixel);
    }

    void lay(const TexelSquare& square, uint rightShare, uint lowerShare, QRgb& pixel)
    {
        if (square.isOneColour())
            lay(square.upperLeft, pixel);
        else
            pixel = blended(square.mixed(rightShare, lowerShare), pixel, m_opacity);
    }

private:
    static constexpr uint whole = 1 << 16;

    // A ghost is mostly one colour over one colour, many times in a row.
    QRgb remembered(QRgb colour, QRgb pixel)
    {
        const quint64 pair = quint64(colour) << 32 | pixel;
        if (std::exchange(m_lastPair, pair) != pair)
            m_lastBlend = blended(FineColour::of(colour), pixel, m_opacity);
        return m_lastBlend;
    }

    static QRgb blended(FineColour colour, QRgb pixel, uint opacity)
    {
        const quint64 kept = whole - std::min(uint(colour.channels >> 48), 0xFF00U) * opacity / 0xFF00;
        const quint64 below = FineColour::of(pixel).channels;
        const auto pair = [&](int shift) {
            return (colour.channels >> shift & twoChannels) * opacity + (below >> shift & twoChannels) * kept;
        };
        return FineColour{(pair(0) >> 16 & twoChannels) | (pair(16) & ~twoChannels)}.rounded();
    }

    uint m_opacity;
    QRgb m_lastSeeThrough; // Any greater colour hides what is below.
    quint64 m_lastPair = 0;
    QRgb m_lastBlend = 0;
};

// One coordinate of the places along a run, in whole numbers with 32 bits to spare.
class PlaceStepper {
public:
    PlaceStepper(double first, double step) : m_place(fixed(first + CardPlace::slack)), m_step(fixed(step)) {}

    uint take()
    {
        return uint(std::clamp<qint64>(std::exchange(m_place, m_place + m_step) >> 32, 0, CardPlace::last));
    }

private:
    static qint64 fixed(double part) { return qint64(std::clamp(part, -2.0, 2.0) * double(qint64(1) << 48)); }

    qint64 m_place;
    qint64 m_step;
};

// It is passed by value, so that the compiler knows that painting a pixel cannot change it.
struct CardPainting {
    QRgb* pixels;
    qsizetype pixelsInRow;
    const QRgb* texels;
    qsizetype texelsInRow;
    CardAxis columns;
    CardAxis rows;
    CardBlend blend;

    QRgb* pixelAt(int x, int y) const { return pixels + y * pixelsInRow + x; }
    const QRgb* texelRow(int row) const { return texels + row * texelsInRow; }
};

void paintSharpRun(CardPainting painting, const CardQuad::Run& run, int y)
{
    PlaceStepper across(run.place.x(), run.step.x());
    PlaceStepper down(run.place.y(), run.step.y());
    for (QRgb& pixel : std::span(painting.pixelAt(run.first, y), size_t(run.count)))
        painting.blend.lay(
            painting.texelRow(painting.rows.nearest(down.take()))[painting.columns.nearest(across.take())],
            pixel);
}

void paintSmoothRun(CardPainting painting, const CardQuad::Run& run, int y)
{
    PlaceStepper across(run.place.x(), run.step.x());
    PlaceStepper down(run.place.y(), run.step.y());
    for (QRgb& pixel : std::span(painting.pixelAt(run.first, y), size_t(run.count))) {
        const auto [left, right, rightShare] = painting.columns.neighbours(across.take());
        const auto [top, bottom, lowerShare] = painting.rows.neighbours(down.take());
        const QRgb* upper = painting.texelRow(top);
        const QRgb* lower = painting.texelRow(bottom);
        painting.blend.lay({upper[left], upper[right], lower[left], lower[right]}, rightShare, lowerShare,
                           pixel);
    }
}

// Most pictures are upright, and then every row reads the same columns.
void paintSharpGrid(CardPainting painting, const CardQuad::Grid& grid)
{
    PlaceStepper across(grid.place.x(), grid.step.x());
    PlaceStepper down(grid.place.y(), grid.step.y());
    QVarLengthArray<int, 512> columns(grid.pixels.width());
    for (int& column : columns)
        column = painting.columns.nearest(across.take());
    for (int y = grid.pixels.top(); y <= grid.pixels.bottom(); ++y) {
        const QRgb* texels = painting.texelRow(painting.rows.nearest(down.take()));
        QRgb* pixel = painting.pixelAt(grid.pixels.left(), y);
        for (const int column : columns)
            painting.blend.lay(texels[column], *pixel++);
    }
}

void paintSmoothGrid(CardPainting painting, const CardQuad::Grid& grid)
{
    PlaceStepper across(grid.place.x(), grid.step.x());
    PlaceStepper down(grid.place.y(), grid.step.y());
    QVarLengthArray<CardAxis::Neighbours, 512> columns(grid.pixels.width());
    for (CardAxis::Neighbours& pair : columns)
        pair = painting.columns.neighbours(across.take());
    for (int y = grid.pixels.top(); y <= grid.pixels.bottom(); ++y) {
        const auto [top, bottom, lowerShare] = painting.rows.neighbours(down.take());
        const QRgb* upper = painting.texelRow(top);
        const QRgb* lower = painting.texelRow(bottom);
        QRgb* pixel = painting.pixelAt(grid.pixels.left(), y);
        for (const auto& [left, right, rightShare] : columns)
            painting.blend.lay({upper[left], upper[right], lower[left], lower[right]}, rightShare, lowerShare,
                               *pixel++);
    }
}

// The texels that a grid shows, if it takes them one to a pixel. Then Qt can do the same work faster.
std::optional<QRect> copiedTexels(const CardPainting& painting, const CardQuad::Grid& grid)
{
    const auto firstIfInOrder = [](const CardAxis& axis, double place, double step, int count) {
        PlaceStepper stepper(place, step);
        const int first = axis.nearest(stepper.take());
        for (int i = 1; i < count; ++i) {
            if (axis.nearest(stepper.take()) != first + i)
                return -1;
        }
        return first;
    };
    const int left = firstIfInOrder(painting.columns, grid.place.x(), grid.step.x(), grid.pixels.width());
    const int top = firstIfInOrder(painting.rows, grid.place.y(), grid.step.y(), grid.pixels.height());
    return left >= 0 && top >= 0 ? std::optional(QRect({left, top}, grid.pixels.size())) : std::nullopt;
}

} // namespace

FineColour TexelSquare::mixed(uint rightShare, uint lowerShare) const
{
    constexpr quint64 twoBytes = 0x0000'00FF'0000'00FF;
    constexpr quint64 halvesGoUp = 0x0004'0004'0004'0004;
    const quint64 lowerRightShare = rightShare * lowerShare >> 16;
    const quint64 upperRightShare = rightShare - lowerRightShare;
    const quint64 lowerLeftShare = lowerShare - lowerRightShare;
    const quint64 upperLeftShare = 0x10000 - lowerShare - upperRightShare;
    const auto pair = [&](int shift) {
        const auto bytesOf = [shift](QRgb texel) { return FineColour::spreadOut(texel) >> shift & twoBytes; };
        return bytesOf(upperLeft) * upperLeftShare + bytesOf(upperRight) * upperRightShare
               + bytesOf(lowerLeft) * lowerLeftShare + bytesOf(lowerRight) * lowerRightShare;
    };
    return {((pair(0) >> 8 & twoChannels) | (pair(16) << 8 & ~twoChannels)) + halvesGoUp};
}

void paintAsCard(QImage& canvas, const QRect& area, const CardQuad& quad, const QImage& texels, bool isSmooth,
                 double opacity)
{
    const QRect part = area & canvas.rect();
    if (texels.isNull() || part.isEmpty())
        return;
    constexpr qsizetype pixelBytes = sizeof(QRgb);
    const CardPainting painting{reinterpret_cast<QRgb*>(canvas.bits()),
                                canvas.bytesPerLine() / pixelBytes,
                                reinterpret_cast<const QRgb*>(texels.constBits()),
                                texels.bytesPerLine() / pixelBytes,
                                CardAxis(texels.width()),
                                CardAxis(texels.height()),
                                CardBlend(opacity)};
    if (const std::optional<CardQuad::Grid> grid = quad.gridIn(part)) {
        if (grid->pixels.isEmpty())
            return;
        if (const auto copied = isSmooth || opacity < 1 ? std::nullopt : copiedTexels(painting, *grid))
            QPainter(&canvas).drawImage(grid->pixels.topLeft(), texels, *copied);
        else
            (isSmooth ? paintSmoothGrid : paintSharpGrid)(painting, *grid);
        return;
    }
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (const CardQuad::Run& run : quad.runsIn(y, part.left(), part.right() + 1)) {
            if (run.count > 0)
                (isSmooth ? paintSmoothRun : paintSharpRun)(painting, run, y);
        }
    }
}

} // namespace windfall
