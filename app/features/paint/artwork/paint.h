#pragma once

#include "sprites/svg/markup.h"

#include <QBrush>

#include <optional>

namespace windfall::paint {

// What a shape is filled or outlined with: one colour, or as in Scratch a gradient between two. An invalid
// colour is none, and a gradient fades away towards it.
struct Paint {
    enum class Fade : quint8 { None, Across, Down, Round };

    // NOLINTNEXTLINE(google-explicit-constructor): a colour is a paint.
    Paint(const QColor& plain = {}) : colour(plain) {}
    Paint(const QColor& from, const QColor& to, Fade way) : colour(from), other(to), fade(way) {}
    // The nearest to any gradient.
    static Paint of(const QGradient& gradient);

    bool isValid() const { return colour.isValid() || (fade != Fade::None && other.isValid()); }
    bool isGradient() const { return fade != Fade::None && isValid(); }
    // For what can have one colour only.
    QColor plain() const { return colour.isValid() || !isGradient() ? colour : other; }
    // Spread over `box`. A round gradient starts at `middle`, or else in the box's.
    QBrush brushIn(const QRectF& box, std::optional<QPointF> middle = {}) const;

    bool operator==(const Paint&) const = default;

    QColor colour; // On the left, at the top, or in the middle.
    QColor other;
    Fade fade = Fade::None;
};

// As Scratch's paint editor writes it. `toLocal` leads to the coordinates of the shape that will use it.
svg::Element gradientElement(const QGradient& gradient, const QTransform& toLocal, const QString& id);

} // namespace windfall::paint
