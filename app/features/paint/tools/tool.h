#pragma once

#include "app/features/paint/easel.h"

#include <QCursor>
#include <QPainter>

class QGraphicsScene;
class QKeyEvent;

namespace windfall::paint {

// The mouse on the canvas.
struct Pointer {
    QPointF at;
    double pixel = 1; // The length of one pixel of the screen, in the artwork.
    Qt::KeyboardModifiers modifiers;

    bool hasShift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool hasAlt() const { return modifiers.testFlag(Qt::AltModifier); }
    bool isNear(QPointF point, double pixels) const { return svg::length(at - point) <= pixels * pixel; }
};

// Turns gestures into edits. A gesture is only a preview until it ends, and is given up by replacing the
// tool with a new one, as also happens whenever the costume changes from elsewhere.
class Tool {
public:
    explicit Tool(Easel& easel) : m_easel(easel) {}
    Tool(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer&) {}
    virtual void release(const Pointer&) {}
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    // False if the key means nothing here.
    virtual bool pressKey(const QKeyEvent&) { return false; }

    virtual QCursor cursorAt(const Pointer&) const { return Qt::CrossCursor; }
    // Whether a press here would rather take hold of the rotation centre, if that is under it.
    virtual bool yieldsToCentre(const Pointer&) const { return false; }
    // Of a circle around the mouse that shows what the tool would cover.
    virtual double footprint() const { return 0; }
    // Over the artwork, in its coordinates.
    virtual void paint(QPainter&, double /*pixel*/) const {}

protected:
    Easel& m_easel;
};

enum class ToolKind : quint8 {
    Select,
    Reshape,
    Brush,
    Eraser,
    Fill,
    Text,
    Line,
    Ellipse,
    Rectangle,
    Dropper,
    Centre
};

struct ToolInfo {
    ToolKind kind;
    QString icon; // Also the object name of its button.
    QString name;
    QString hint;
};

QList<ToolInfo> toolInfos();
std::unique_ptr<Tool> makeTool(ToolKind kind, Easel& easel, QGraphicsScene& scene);

} // namespace windfall::paint
