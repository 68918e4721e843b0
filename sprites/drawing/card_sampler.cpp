#include "sprites/drawing/card_sampler.h"

namespace windfall {
namespace {

// Lays colours over pixels with one rounding, as the graphics card does.
class CardBlend {
public:
    explicit CardBlend(double opacity) : m_opacity(uint(qRound(opacity * whole))) {}

    void lay(QRgb colour, QRgb& pixel) const
    {
        if (qAlpha(colour) == 255 && m_opacity == whole)
            pixel = colour;
        else if (colour != 0)
            pixel = blended(FineColour::of(colour), pixel);
    }

    void lay(FineColour colour, QRgb& pixel) const
    {
        if (colour.channels >> 56 == 255 && m_opacity == whole)
            pixel = colour.rounded();
        else if (colour.channels != 0)
            pixel = blended(colour, pixel);
    }

private:
    static constexpr uint whole = 1 << 16;

    // Two channels at a time, each in half of a word.
    QRgb blended(FineColour colour, QRgb pixel) const
    {
        constexpr quint64 twoChannels = 0x0000'FFFF'0000'FFFF;
        const quint64 kept = whole - uint(colour.channels >> 48) * m_opacity / 0xFF00;
        const quint64 below = FineColour::of(pixel).channels;
        const auto pair = [&](int shift) {
            return (colour.channels >> shift & twoChannels) * m_opacity
                   + (below >> shift & twoChannels) * kept;
        };
        return FineColour{(pair(0) >> 16 & twoChannels) | (pair(16) & ~twoChannels)}.rounded();
    }

    uint m_opacity;
};

// Steps along a run in whole numbers, with 32 bits to spare.
template <typename Paint>
void paintRun(QRgb* row, const CardQuad::Run& run, const Paint& paint)
{
    const auto fixed = [](double part) {
        return qint64(std::clamp(part, -2.0, 2.0) * double(qint64(1) << 48));
    };
    const auto steps = [](qint64 part) { return uint(std::clamp<qint64>(part >> 32, 0, CardPlace::last)); };
    qint64 across = fixed(run.place.x() + CardPlace::slack);
    qint64 down = fixed(run.place.y() + CardPlace::slack);
    const qint64 acrossStep = fixed(run.step.x());
    const qint64 downStep = fixed(run.step.y());
    QRgb* const end = row + run.first + run.count;
    if (downStep == 0) { // Most pictures are upright, and then the compiler works out the row only once.
        for (QRgb* pixel = row + run.first; pixel != end; ++pixel, across += acrossStep)
            paint({steps(across), steps(down)}, *pixel);
        return;
    }
    for (QRgb* pixel = row + run.first; pixel != end; ++pixel, across += acrossStep, down += downStep)
        paint({steps(across), steps(down)}, *pixel);
}

} // namespace

void paintAsCard(QImage& canvas, const QRect& area, const CardQuad& quad, const QImage& texels, bool isSmooth,
                 double opacity)
{
    if (texels.isNull() || canvas.isNull())
        return;
    const CardSampler sampler(texels.size(), [first = reinterpret_cast<const QRgb*>(texels.constBits()),
                                              width = qsizetype(texels.width())](int column, int row) {
        return first[row * width + column];
    });
    const CardBlend blend(opacity);
    uchar* const bits = canvas.bits();
    const qsizetype rowBytes = canvas.bytesPerLine();
    const QRect part = area & canvas.rect();
    for (int y = part.top(); y <= part.bottom(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(bits + y * rowBytes);
        for (const CardQuad::Run& run : quad.runsIn(y, part.left(), part.right() + 1)) {
            if (run.count > 0 && isSmooth)
                paintRun(row, run, [=](CardPlace at, QRgb& pixel) { blend.lay(sampler.smooth(at), pixel); });
            else if (run.count > 0)
                paintRun(row, run, [=](CardPlace at, QRgb& pixel) { blend.lay(sampler.nearest(at), pixel); });
        }
    }
}

} // namespace windfall
