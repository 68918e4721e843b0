#pragma once

#include <QImage>

namespace windfall::svg {

class GradientShader;

// Premultiplied pixels for one rectangle of the device. It starts clear.
class Layer {
public:
    explicit Layer(const QRect& area)
        : m_area(area), m_image(area.size(), QImage::Format_ARGB32_Premultiplied)
    {
        m_image.fill(Qt::transparent);
        if (m_image.isNull()) // There was no memory for it.
            m_area = {};
    }

    const QRect& area() const { return m_area; }
    QImage& image() { return m_image; }
    const QImage& image() const { return m_image; }

    QRgb* pixel(int x, int y)
    {
        return reinterpret_cast<QRgb*>(m_image.scanLine(y - m_area.y())) + (x - m_area.x());
    }
    const QRgb* pixel(int x, int y) const
    {
        return reinterpret_cast<const QRgb*>(m_image.scanLine(y - m_area.y())) + (x - m_area.x());
    }

    Layer part(const QRect& area) const;
    void layOn(const Layer& top, double opacity);

private:
    QRect m_area;
    QImage m_image;
};

// Lays one colour, a gradient or the pixels of another layer, over parts of a layer.
class Blender {
public:
    Blender(Layer& target, const QRect& area, const QColor& colour, double opacity);
    Blender(Layer& target, const QRect& area, const GradientShader& gradient);
    Blender(Layer& target, const Layer& source, double opacity);

    // Nothing outside it may be blended.
    const QRect& area() const { return m_area; }
    // `coverage` is from 0 to 255.
    void blend(int x, int y, int count, int coverage);

private:
    Layer& m_target;
    QRect m_area;
    QRgb m_colour = 0;
    const GradientShader* m_gradient = nullptr;
    const Layer* m_source = nullptr;
    int m_opacity = 255;
};

} // namespace windfall::svg
