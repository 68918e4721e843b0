#pragma once

#include "blocks/result.h"
#include "sprites/svg/undrawn.h"

#include <QBrush>
#include <QPainterPath>

#include <memory>
#include <optional>

class QPainter;

namespace windfall {

namespace svg {
struct Element;
struct Node;
} // namespace svg

// One path, basic shape, text or image, with its styles and transforms worked out.
struct DrawnShape {
    QString mark;         // The element's `data-mark` attribute, by which an editor knows it again.
    QPainterPath outline; // In the SVG's coordinates. Of a text or an image, its rectangle.
    QColor fill;          // Invalid if there is none. Of a gradient, its first colour.
    QColor stroke;
    double strokeWidth = 0;
    // The ends of a linear one are in the SVG's coordinates.
    std::optional<QGradient> fillGradient;
    std::optional<QGradient> strokeGradient;
};

// An SVG costume, read as Scratch reads it. It never opens another file, whatever the SVG names.
class SvgDrawing {
public:
    static Result<std::unique_ptr<SvgDrawing>> read(const QByteArray& bytes);
    // `root` has been through svg::flattenTransforms().
    static Result<std::unique_ptr<SvgDrawing>> fromMarkup(svg::Element root);

    SvgDrawing(std::unique_ptr<svg::Node> scene, const QRectF& viewBox, qint64 roughBytes,
               svg::UndrawnSet undrawn);
    ~SvgDrawing();

    // The costume's rectangle in the SVG's coordinates, where one unit is one stage pixel. May be empty.
    QRectF viewBox() const { return m_viewBox; }
    // Paints the view box into the rectangle from (0, 0) to its size, under the painter's transform.
    // It is always painted whole: blurred, if it would take too long at this size.
    void paint(QPainter& painter) const;
    // From back to front.
    QList<DrawnShape> shapes() const;
    // Roughly, once it has been painted.
    qint64 mostBytes() const { return m_roughBytes; }
    svg::UndrawnSet undrawn() const { return m_undrawn; }

private:
    std::unique_ptr<svg::Node> m_scene;
    QRectF m_viewBox;
    qint64 m_roughBytes;
    svg::UndrawnSet m_undrawn;
};

} // namespace windfall
