#pragma once

#include "sprites/svg/svg_drawing.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace windfall {

inline QByteArray svgOf(const QString& content, const QString& rootAttributes = "viewBox='0 0 100 100'")
{
    return ("<svg " + rootAttributes + u'>' + content + "</svg>").toUtf8();
}

inline QImage pictureOf(const SvgDrawing& drawing, QSize size, const QTransform& transform = {})
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setTransform(transform);
    drawing.paint(painter);
    return image;
}

// Null if the file is refused.
inline QImage pictureOf(const QByteArray& svg, QSize size = {100, 100})
{
    const auto drawing = SvgDrawing::read(svg);
    return drawing ? pictureOf(**drawing, size) : QImage();
}

// A premultiplied pixel as a white stage shows it, without its alpha.
inline QRgb onWhite(QRgb pixel)
{
    return (pixel & 0xFFFFFF) + 0x010101 * uint(255 - qAlpha(pixel));
}

inline QRect inkedRect(const QImage& image)
{
    QRect inked;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            inked |= qAlpha(image.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
    }
    return inked;
}

// Red on the left and blue on the right.
inline QByteArray twoPixelPng()
{
    QImage image(2, 1, QImage::Format_RGB32);
    image.setPixelColor(0, 0, Qt::red);
    image.setPixelColor(1, 0, Qt::blue);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace windfall
