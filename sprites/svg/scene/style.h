#pragma once

#include "sprites/svg/css/css_position.h"
#include "sprites/svg/geometry/stroker.h"
#include "sprites/svg/markup.h"
#include "sprites/svg/svg_fonts.h"

#include <QColor>

namespace windfall::svg {

struct Node;

// A `fill` or `stroke` as it is written.
struct PaintChoice {
    QString reference;               // The id of a gradient or pattern.
    QColor colour = Qt::transparent; // Also serves if the reference leads nowhere.
    QString lateColour; // In its place, one that depends on the element painted, such as "currentColor".
    double opacity = 1;
};

// The properties that an element passes on to those inside it.
struct Style {
    PaintChoice fill{.colour = Qt::black};
    PaintChoice stroke;
    QColor currentColour = Qt::black;
    Qt::FillRule fillRule = Qt::WindingFill;
    Qt::FillRule clipRule = Qt::WindingFill;
    StrokeStyle pen;
    bool isStrokeFirst = false;
    bool isVisible = true;
    QString startMarker;
    QString middleMarker;
    QString endMarker;

    FontChoice font;
    QString baseline;      // As in `dominant-baseline`.
    double textAnchor = 0; // The part of a text that lies before its position.

    bool keepsSpaces = false;

    QSizeF viewport{0, 0}; // What percentages refer to.
    bool isClip = false;   // Inside a clip path, where only geometry counts.

    // The style of `child`, after applyStyleSheets(). A value that cannot be read is passed over.
    Style inheritedBy(const Element& child) const;

    std::optional<double> across(const Element& element, QStringView attribute) const;
    std::optional<double> down(const Element& element, QStringView attribute) const;
    QPointF point(const Element& element, QStringView xAttribute, QStringView yAttribute) const;
    double diagonal() const;
    Boxes boxesOf(const Node& node) const;
};

} // namespace windfall::svg
