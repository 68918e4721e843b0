#pragma once

#include "app/features/paint/artwork/paint.h"
#include "sprites/svg/geometry/path.h"
#include "sprites/svg/markup.h"

#include <QColor>

class QPainter;

// What the drawing tools make, for a vector drawing and a bitmap alike. An invalid colour is none.

namespace windfall::paint {

// The way to an element of an SVG: its place among the children at each level below the root.
using Address = QList<int>;

struct Colours {
    Paint fill;
    Paint outline;
    double outlineWidth = 0;

    bool hasOutline() const { return outline.isValid() && outlineWidth > 0; }
    bool operator==(const Colours&) const = default;
};

// A brush stroke, line or shape.
struct Mark {
    svg::Path shape;
    Colours colours;
    bool hasSharpCorners = false;

    // Through `points`, smoothed to within `tolerance`. One point gives a dot.
    static Mark stroke(const QPolygonF& points, const QColor& colour, double width, double tolerance);

    void paint(QPainter& painter) const;
    // What its gradients are spread over.
    QRectF box() const;
    // All that it covers.
    QPainterPath area() const;
    // Always a <path>, whose outline Scratch keeps even when the shape is stretched. Its colours are plain.
    svg::Element element() const;
};

struct Lettering {
    QString text; // Lines end in "\n".
    QString font;
    double size = 0;
    QColor colour;
    QTransform placement; // Of the text's top left corner.
    Address origin;       // Of the text that this replaces, if any.

    svg::Element element() const;
    // Gives an existing <text> our lines, and keeps where they start.
    void putLinesInto(svg::Element& element) const;
};

// For a `fill` or `stroke` attribute.
QString paintText(const QColor& colour);

} // namespace windfall::paint
