#include "app/features/paint/artwork/pixels.h"

#include <QPainter>
#include <QSet>
#include <QtMath>

namespace windfall::paint {
namespace {

const QRgb* rowOf(const QImage& image, int y)
{
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

// Loose enough for the grain of a JPEG, and tight enough to tell the picker's colours apart.
bool isNearlySame(QRgb a, QRgb b)
{
    constexpr int tolerance = 20;
    return a == b
           || std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                        std::abs(qBlue(a) - qBlue(b)), std::abs(qAlpha(a) - qAlpha(b))})
                  <= tolerance;
}

bool isInMask(const QImage& mask, QPoint pixel)
{
    return mask.valid(pixel) && mask.constScanLine(pixel.y())[pixel.x()] != 0;
}

// Walks from the top left corner of `start` along the pixels' sides, with the mask on the right.
QPolygonF walkBorder(const QImage& mask, QPoint start, QSet<QPoint>& passedTops)
{
    const auto pixelAt = [](QPoint corner, QPoint diagonal) {
        return corner + QPoint(diagonal.x() < 0 ? -1 : 0, diagonal.y() < 0 ? -1 : 0);
    };
    const QPoint east(1, 0);
    QPolygonF border;
    QPoint corner = start;
    QPoint heading = east;
    do {
        if (heading == east)
            passedTops.insert(corner);
        border.append(corner + QPointF(heading) / 2);
        corner += heading;
        const QPoint right(-heading.y(), heading.x());
        if (!isInMask(mask, pixelAt(corner, heading + right)))
            heading = right;
        else if (isInMask(mask, pixelAt(corner, heading - right)))
            heading = -right;
    } while (corner != start || heading != east);
    return border;
}

QPolygonF smoothedLoop(QPolygonF loop)
{
    constexpr int passes = 4;
    const qsizetype count = loop.size();
    for (int pass = 0; pass < passes; ++pass) {
        const QPolygonF rough = loop;
        for (qsizetype i = 0; i < count; ++i)
            loop[i] = (rough[(i + count - 1) % count] + rough[i] + rough[(i + 1) % count]) / 3;
    }
    return loop;
}

} // namespace

QImage clearImage(QSize size)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage rasterise(const QRectF& area, double scale, const std::function<void(QPainter&)>& painting)
{
    QImage image = clearImage({qCeil(area.width() * scale), qCeil(area.height() * scale)});
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-area.topLeft());
    painting(painter);
    painter.end();
    return image;
}

QRect inkedRect(const QImage& image)
{
    const auto isInked = [](QRgb pixel) { return qAlpha(pixel) != 0; };
    QRect inked;
    for (int y = 0; y < image.height(); ++y) {
        const QRgb* row = rowOf(image, y);
        const QRgb* end = row + image.width();
        const QRgb* first = std::find_if(row, end, isInked);
        if (first == end)
            continue;
        const QRgb* pastLast =
            std::find_if(std::reverse_iterator(end), std::reverse_iterator(first), isInked).base();
        inked |= QRect(int(first - row), y, int(pastLast - first), 1);
    }
    return inked;
}

QImage floodMask(const QImage& image, QPoint seed)
{
    QImage mask(image.size(), QImage::Format_Alpha8);
    mask.fill(0);
    const QRgb wanted = rowOf(image, seed.y())[seed.x()];
    const auto isOpen = [&](int x, int y) {
        return image.valid(x, y) && !mask.constScanLine(y)[x] && isNearlySame(rowOf(image, y)[x], wanted);
    };
    for (QList<QPoint> seeds = {seed}; !seeds.isEmpty();) {
        const QPoint next = seeds.takeLast();
        const int y = next.y();
        if (!isOpen(next.x(), y))
            continue;
        int left = next.x();
        int right = next.x();
        while (isOpen(left - 1, y))
            --left;
        while (isOpen(right + 1, y))
            ++right;
        std::fill_n(mask.scanLine(y) + left, right - left + 1, 255);
        for (const int beside : {y - 1, y + 1}) {
            for (int x = left; x <= right; ++x) {
                if (isOpen(x, beside) && (x == right || !isOpen(x + 1, beside)))
                    seeds.append({x, beside});
            }
        }
    }
    return mask;
}

QImage grownMask(const QImage& mask)
{
    QImage grown = mask;
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
        const QImage before = grown;
        QPainter painter(&grown);
        painter.drawImage(step, before);
        painter.drawImage(-step, before);
    }
    return grown;
}

QList<QPolygonF> traceMask(const QImage& mask)
{
    QList<QPolygonF> borders;
    QSet<QPoint> passedTops;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (isInMask(mask, {x, y}) && !isInMask(mask, {x, y - 1}) && !passedTops.contains({x, y}))
                borders.append(smoothedLoop(walkBorder(mask, {x, y}, passedTops)));
        }
    }
    return borders;
}

} // namespace windfall::paint
