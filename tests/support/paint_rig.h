#pragma once

#include "app/features/paint/canvas.h"
#include "app/features/paint/costumes_tab.h"

#include <QTest>

// A hand that paints with the mouse, and an eye that looks at the stage. Points are in stage pixels from the
// rotation centre, with y downwards.

namespace windfall::rig {

// Colours of the picker's paintbox.
const QColor red(0xF5, 0x42, 0x4B);
const QColor green(0x33, 0xB8, 0x57);
const QColor yellow(0xFF, 0xD5, 0x2E);
const QColor blue = paint::Palette().colours.fill.colour;
const QColor dark = paint::Palette().colours.outline.colour;
const QColor nothing = Qt::white;

class Hand {
public:
    // `tab` has been shown. What is the rotation centre now stays this hand's origin.
    explicit Hand(QWidget& tab);

    paint::Canvas& canvas() const { return *m_canvas; }
    // A tool, or any other button, by its object name.
    void choose(const QString& button) const;
    void pickFill(const QColor& colour) const { pick("fillColour", colour); }
    void pickOutline(const QColor& colour) const { pick("outlineColour", colour); }
    void click(QPointF point, Qt::KeyboardModifiers modifiers = {}) const { drag({point}, modifiers); }
    void drag(const QList<QPointF>& points, Qt::KeyboardModifiers modifiers = {}) const;
    // Leaves the mouse button down.
    void beginDrag(const QList<QPointF>& points, Qt::KeyboardModifiers modifiers = {}) const;
    void endDrag(QPointF point, Qt::KeyboardModifiers modifiers = {}) const;
    void draw(const QString& tool, const QColor& colour, const QList<QPointF>& points) const;
    // The knob at that side of a selection with these bounds, and the knob that turns it.
    QPointF knobOf(const QRectF& selection, QPoint side) const;
    QPointF turnKnobOf(const QRectF& selection) const;

private:
    void pick(const QString& well, const QColor& colour) const;
    QPoint inWindow(QPointF point) const;

    QWidget& m_tab;
    paint::Canvas* m_canvas;
    QPointF m_origin;
};

// The tab alone, on a project with an empty stage and one empty sprite.
struct Studio {
    Studio();

    const Sprite& sprite() const { return document.currentSprite(); }
    const Costume& costume() const { return sprite().costumes[sprite().pose.costume]; }
    QImage stage() const;
    QColor at(QPoint point) const;
    // Around all that is not white.
    QRect inked() const;

    Document document;
    CostumesTab tab;
    std::optional<Hand> hand;
};

QList<QPointF> circleOf(QPointF centre, double radius);
// The share of the pixels, from 0 to 1, in which some channel differs by more than `tolerance`.
double shareDiffering(const QImage& first, const QImage& second, int tolerance);
bool isAbout(const QRect& actual, const QRect& expected, int tolerance = 2);

} // namespace windfall::rig
