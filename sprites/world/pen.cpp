#include "sprites/world/pen.h"

#include "sprites/drawing/colour.h"
#include "sprites/model/project.h"

#include <algorithm>

namespace windfall {
namespace {

// Scales all four channels by factor / 255, two at a time.
QRgb scaledColour(QRgb colour, uint factor)
{
    const auto scalePair = [factor](uint pair) {
        const uint product = (pair & 0x00FF00FFU) * factor + 0x00800080U;
        return ((product + ((product >> 8) & 0x00FF00FFU)) >> 8) & 0x00FF00FFU;
    };
    return scalePair(colour) | (scalePair(colour >> 8) << 8);
}

// A line with round ends, in the bitmap's pixels. A pixel's cover falls from 1 to 0 over the last
// pixel of distance before `reach`.
struct PenStroke {
    QPointF start;
    QPointF direction; // Of length 1.
    double length;
    double reach;

    double coverAt(double x, double y) const
    {
        const QPointF offset = QPointF(x, y) - start;
        const QPointF beside =
            offset - direction * std::clamp(QPointF::dotProduct(offset, direction), 0.0, length);
        const double squared = QPointF::dotProduct(beside, beside);
        if (squared <= (reach - 1) * (reach - 1))
            return 1;
        return squared < reach * reach ? reach - std::sqrt(squared) : 0;
    }

    // Holds every x that the stroke covers at height y.
    std::pair<double, double> spanAt(double y) const
    {
        double first = 0;
        double last = length;
        if (std::abs(direction.y()) > 1e-9) {
            first = std::clamp((y - reach - start.y()) / direction.y(), 0.0, length);
            last = std::clamp((y + reach - start.y()) / direction.y(), 0.0, length);
        }
        const double oneEnd = start.x() + first * direction.x();
        const double otherEnd = start.x() + last * direction.x();
        return {std::min(oneEnd, otherEnd) - reach, std::max(oneEnd, otherEnd) + reach};
    }
};

// The first pixel whose middle is at or past `edge`.
int firstPixelFrom(double edge, int pixels)
{
    return int(std::clamp(std::ceil(edge - 0.5), 0.0, double(pixels)));
}

} // namespace

void Pen::mixInk()
{
    const Rgb colour = toRgb({hue / 100, saturation / 100, brightness / 100});
    // An infinite hue or shade leaves parts that are not numbers, and those count as none.
    const auto channel = [](double part) { return part > 0 ? int(std::min(part, 1.0) * 255) : 0; };
    ink = std::isfinite(hue) ? qRgb(channel(colour.red), channel(colour.green), channel(colour.blue))
                             : qRgb(0, 0, 0);
}

QImage& PenLayer::canvas()
{
    if (m_image.isNull()) {
        m_image = QImage(stageWidth, stageHeight, QImage::Format_ARGB32_Premultiplied);
        m_image.fill(Qt::transparent);
    }
    return m_image;
}

void PenLayer::clear()
{
    m_image = QImage();
}

void PenLayer::drawLine(QPointF from, QPointF to, const Pen& pen)
{
    // Scratch moves the thinnest odd lines onto the middles of pixels, to keep them crisp.
    const double nudge = pen.size == 1 || pen.size == 3 ? 0.5 : 0;
    const QPointF start(stageWidth / 2.0 + from.x() + nudge, stageHeight / 2.0 - from.y() - nudge);
    const QPointF step(to.x() - from.x(), from.y() - to.y());
    const double length = std::sqrt(QPointF::dotProduct(step, step));
    if (!std::isfinite(length + start.x() + start.y() + pen.size + pen.transparency))
        return;
    const PenStroke stroke{start, length > 0 ? step / length : QPointF(1, 0), length, (pen.size + 1) / 2};
    const double opacity = 255 * (1 - pen.transparency / 100);

    auto* const pixels = reinterpret_cast<QRgb*>(canvas().bits());
    const int firstRow = firstPixelFrom(start.y() + std::min(step.y(), 0.0) - stroke.reach, stageHeight);
    const int endRow = firstPixelFrom(start.y() + std::max(step.y(), 0.0) + stroke.reach, stageHeight);
    for (int y = firstRow; y < endRow; ++y) {
        const auto [left, right] = stroke.spanAt(y + 0.5);
        const int endColumn = firstPixelFrom(right, stageWidth);
        for (int x = firstPixelFrom(left, stageWidth); x < endColumn; ++x) {
            const auto alpha = uint(qRound(stroke.coverAt(x + 0.5, y + 0.5) * opacity));
            QRgb& pixel = pixels[y * stageWidth + x];
            if (alpha == 255)
                pixel = pen.ink;
            else if (alpha > 0)
                pixel = scaledColour(pen.ink, alpha) + scaledColour(pixel, 255 - alpha);
        }
    }
}

} // namespace windfall
