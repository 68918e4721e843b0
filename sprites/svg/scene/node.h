#pragma once

#include "sprites/svg/css/css_filter.h"
#include "sprites/svg/geometry/stroker.h"

#include <QPainter>

#include <memory>

// A drawing with every style, unit and reference worked out: all that painting needs.

namespace windfall::svg {

struct Node;

// A bitmap inside an SVG. It is decoded when first painted.
class EmbeddedImage {
public:
    // Null unless the link is a `data:` address that holds a bitmap.
    static std::shared_ptr<const EmbeddedImage> fromLink(const QString& link);

    EmbeddedImage(QByteArray bytes, QSize size);

    QSize size() const { return m_size; }
    // Premultiplied. Null if it turns out to be damaged.
    const QImage& pixels() const;

private:
    mutable QByteArray m_bytes;
    QSize m_size;
    mutable QImage m_pixels;
};

// What a shape is filled or outlined with: one of a colour, a gradient, a pattern or an image.
struct Paint {
    QColor colour = Qt::transparent;
    std::optional<QGradient> gradient;
    std::shared_ptr<const Node> pattern; // Repeats every `tileSize`.
    QSizeF tileSize;
    std::shared_ptr<const EmbeddedImage> image;
    QTransform transform; // Of the gradient, pattern or image.
    double opacity = 1;

    bool isColour() const { return !gradient && !pattern && !image; }
    bool isVisible() const { return opacity > 0 && (!isColour() || colour.alpha() > 0); }
};

struct Shape {
    enum class Kind : quint8 { Path, Rectangle, Text };

    Path outline;
    Kind kind = Kind::Path;
    Qt::FillRule fillRule = Qt::WindingFill;
    Paint fill;
    Paint stroke;
    StrokeStyle pen;
    bool isStrokeFirst = false;
};

// Everything but `transform` is in the node's own coordinates.
struct Node {
    QTransform transform;
    std::unique_ptr<Shape> shape;
    std::vector<Node> children; // In front of the shape.
    Extent box;                 // Of the geometry alone, as a browser's getBBox() gives it.
    Extent strokedBox;          // With half the width of each stroke.
    Extent inked;               // Holds all that may be painted.

    std::vector<Filter> filters;
    std::optional<QRectF> viewport; // Nothing shows outside it.
    std::unique_ptr<Node> clip;     // Shows the node by its alpha.
    std::unique_ptr<Node> mask;     // Shows the node by its brightness.
    double opacity = 1;
    QPainter::CompositionMode blending = QPainter::CompositionMode_SourceOver;
    QString mark; // The element's `data-mark`.

    void adopt(Node child)
    {
        box.add(child.box.mapped(child.transform));
        strokedBox.add(child.strokedBox.mapped(child.transform));
        inked.add(child.inked.mapped(child.transform));
        children.push_back(std::move(child));
    }
};

} // namespace windfall::svg
