#pragma once

#include "sprites/svg/geometry/curve.h"

#include <QPainterPath>
#include <QTransform>

#include <optional>
#include <vector>

namespace windfall::svg {

// The smallest rectangle around some points. Unlike QRectF, it tells one point from none.
class Extent {
public:
    Extent() = default;
    explicit Extent(const QRectF& rect);

    void add(QPointF point);
    void add(const Extent& other);
    bool hasPoints() const { return m_left <= m_right; }
    QRectF rect() const;
    Extent mapped(const QTransform& transform) const;
    Extent grown(double margin) const;

private:
    double m_left = qInf();
    double m_top = qInf();
    double m_right = -qInf();
    double m_bottom = -qInf();
};

// Curves that follow on from each other. The last curve of a closed one ends where the first starts.
struct Contour {
    QPointF start;
    std::vector<Curve> curves;
    bool isClosed = false;

    QPointF end() const { return curves.empty() ? start : curves.back().end(); }
    void lineTo(QPointF point) { curves.push_back(Curve::line(end(), point)); }
    void quadraticTo(QPointF control, QPointF point, double weight = 1);
    void cubicTo(QPointF first, QPointF second, QPointF point);
    void close();
};

// A shape. It keeps what QPainterPath forgets and a stroke shows: dots, and which contours are closed.
struct Path {
    std::vector<Contour> contours;

    static Path ofRectangle(const QRectF& rect, QSizeF cornerRadii = {0, 0});
    static Path ofEllipse(QPointF centre, QSizeF radii);
    static Path fromPainterPath(const QPainterPath& path);
    QPainterPath toPainterPath() const;

    Contour& moveTo(QPointF point) { return contours.emplace_back(Contour{.start = point}); }
    void append(const Path& other);
    Path mapped(const QTransform& transform) const;

    qsizetype curveCount() const;
    Extent bounds() const;
    // Around the control points too, which is quicker.
    Extent looseBounds() const;
    // If this is one rectangle with upright sides.
    std::optional<QRectF> asRectangle() const;
};

} // namespace windfall::svg
