#pragma once

#include "app/features/paint/tools/guides.h"
#include "app/features/paint/tools/tool.h"

// The tools that put colour on or take it off. Each serves vector drawings and bitmaps alike.

namespace windfall::paint {

// Follows the mouse, and hands over the smoothed trail when it is let go.
class TrailTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override { m_points = {pointer.at}; }
    void drag(const Pointer& pointer) override { m_points.append(pointer.at); }
    void release(const Pointer& pointer) override;
    void paint(QPainter& painter, double pixel) const override;

private:
    virtual QBrush trailBrush(double pixel) const = 0;
    virtual void finish(const Mark& trail) = 0;

    QList<QPointF> m_points;
};

class BrushTool final : public TrailTool {
public:
    using TrailTool::TrailTool;
    double footprint() const override { return m_easel.palette().brushSize; }

private:
    QBrush trailBrush(double) const override { return m_easel.palette().ink(); }
    void finish(const Mark& trail) override;
};

class EraserTool final : public TrailTool {
public:
    using TrailTool::TrailTool;
    double footprint() const override { return m_easel.palette().eraserSize; }

private:
    QBrush trailBrush(double pixel) const override { return chequerBrush(pixel); }
    void finish(const Mark& trail) override;
};

// Draws a mark from where the mouse was pressed to where it is let go.
class ShapeTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override { m_start = pointer.at; }
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void paint(QPainter& painter, double pixel) const override;

private:
    virtual Mark markBetween(QPointF start, const Pointer& pointer) const = 0;
    // What is written above the mark while it is drawn.
    virtual QString measureOf(QSizeF size) const = 0;
    virtual void putOn(Artwork& artwork, const Mark& mark) const { artwork.add(mark); }

    QPointF m_start;
    std::optional<Mark> m_mark;
};

// For an ellipse or a rectangle.
class BoxTool final : public ShapeTool {
public:
    BoxTool(Easel& easel, ToolKind kind) : ShapeTool(easel), m_kind(kind) {}

private:
    Mark markBetween(QPointF start, const Pointer& pointer) const override;
    QString measureOf(QSizeF size) const override;

    ToolKind m_kind;
};

class FillTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    QCursor cursorAt(const Pointer&) const override { return m_cursor; }

private:
    QCursor m_cursor = iconCursor("fill", {20, 20});
};

// Takes the fill colour from the picture.
class DropperTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { press(pointer); }
    QCursor cursorAt(const Pointer&) const override { return m_cursor; }

private:
    QCursor m_cursor = iconCursor("dropper", {3, 21});
};

} // namespace windfall::paint
