#include "sprites/svg/raster/layer_filters.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace windfall::svg {
namespace {

constexpr double widestDeviation = 532; // As in Chromium.

using ChannelLine = std::vector<double>;

std::span<QRgb> pixelsOf(Layer& layer)
{
    return {reinterpret_cast<QRgb*>(layer.image().bits()),
            size_t(layer.image().sizeInBytes()) / sizeof(QRgb)};
}

void recolour(Layer& layer, const Recolouring& recolouring)
{
    for (QRgb& pixel : pixelsOf(layer)) {
        const int alpha = qAlpha(pixel);
        if (alpha == 0)
            continue;
        const auto channel = [&](size_t row) {
            const double* mix = &recolouring.mix[3 * row];
            const double value = mix[0] * qRed(pixel) + mix[1] * qGreen(pixel) + mix[2] * qBlue(pixel)
                                 + recolouring.lift * alpha;
            return value > 0 ? qRound(std::min<double>(value, alpha) * recolouring.opacity) : 0;
        };
        pixel = qRgba(channel(0), channel(1), channel(2), qRound(alpha * recolouring.opacity));
    }
}

// Blurs one row or column of one channel at a time. Three box blurs stand in for the bell curve.
class LineBlur {
public:
    explicit LineBlur(int box) : m_box(box), m_margin(2 * box) {}

    void apply(uchar* first, int count, qsizetype stride)
    {
        m_line.assign(size_t(count) + 2 * size_t(m_margin), 0);
        for (int i = 0; i < count; ++i)
            m_line[m_margin + i] = first[i * stride];
        // Boxes of an even width have no middle, so they lean each way in turn.
        average(m_box / 2, (m_box - 1) / 2);
        average((m_box - 1) / 2, m_box / 2);
        average(m_box / 2, m_box / 2);
        for (int i = 0; i < count; ++i)
            first[i * stride] = uchar(qRound(m_line[m_margin + i]));
    }

private:
    void average(int before, int after)
    {
        const int count = int(m_line.size());
        m_sums.resize(m_line.size() + 1);
        std::partial_sum(m_line.begin(), m_line.end(), m_sums.begin() + 1);
        const double share = 1.0 / (before + after + 1);
        for (int i = 0; i < count; ++i)
            m_line[i] = (m_sums[std::min(i + after + 1, count)] - m_sums[std::max(i - before, 0)]) * share;
    }

    int m_box;
    int m_margin;
    ChannelLine m_line;
    ChannelLine m_sums;
};

void blurLayer(Layer& layer, const Blur& blur, const QTransform& transform)
{
    QImage& image = layer.image();
    const auto blurLines = [&](double scale, int lines, qsizetype lineStride, int length, qsizetype stride) {
        // One much wider than the layer leaves little to see, whatever its width.
        const double deviation = std::min({blur.deviation * scale, widestDeviation, 2.0 * length});
        const double box = deviation * 3 * std::sqrt(2 * std::numbers::pi) / 4;
        if (!(box >= 1.5))
            return;
        LineBlur lineBlur(qRound(box));
        for (int line = 0; line < lines; ++line) {
            for (size_t channel = 0; channel < sizeof(QRgb); ++channel)
                lineBlur.apply(image.bits() + line * lineStride + channel, length, stride);
        }
    };
    blurLines(std::hypot(transform.m11(), transform.m21()), image.height(), image.bytesPerLine(),
              image.width(), sizeof(QRgb));
    blurLines(std::hypot(transform.m12(), transform.m22()), image.width(), sizeof(QRgb), image.height(),
              image.bytesPerLine());
}

void dropShadow(Layer& layer, const DropShadow& shadow, const QTransform& transform)
{
    const QPointF offset = transform.map(shadow.offset) - transform.map(QPointF());
    Layer cast(layer.area());
    if (cast.area().isEmpty() || !(offset.manhattanLength() < layer.area().width() + layer.area().height()))
        return;
    QPainter painter(&cast.image());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(offset, layer.image());
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(cast.image().rect(), shadow.colour);
    painter.end();
    blurLayer(cast, shadow.blur, transform);
    cast.layOn(layer, 1);
    layer = std::move(cast);
}

} // namespace

void applyFilter(Layer& layer, const Filter& filter, const QTransform& transform)
{
    if (const auto* recolouring = std::get_if<Recolouring>(&filter))
        recolour(layer, *recolouring);
    else if (const auto* blur = std::get_if<Blur>(&filter))
        blurLayer(layer, *blur, transform);
    else if (const auto* shadow = std::get_if<DropShadow>(&filter))
        dropShadow(layer, *shadow, transform);
}

} // namespace windfall::svg
