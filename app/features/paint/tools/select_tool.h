#pragma once

#include "app/features/paint/tools/guides.h"
#include "app/features/paint/tools/tool.h"

namespace windfall::paint {

// Selects by a click or a box, and moves, stretches and turns the selection by the knobs around it.
class SelectTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool pressKey(const QKeyEvent& event) override;
    QCursor cursorAt(const Pointer& pointer) const override;
    bool yieldsToCentre(const Pointer& pointer) const override;
    void paint(QPainter& painter, double pixel) const override;

private:
    enum class Action : quint8 { Box, Move, Stretch, Turn };
    struct Grip {
        Action action = Action::Box;
        QPoint side; // For a stretch: -1, 0 or 1 along each axis.
    };
    struct Gesture {
        Grip grip;
        QPointF start;
        QRectF box; // Of the selection at the start.
        QPointF end = start;
        bool hasMoved = false;
        QTransform transform;
    };

    std::optional<Grip> knobAt(const Pointer& pointer) const;
    QTransform transformFor(const Gesture& gesture, const Pointer& pointer) const;
    void carryOut(const Gesture& gesture, const Pointer& pointer, Artwork& artwork) const;

    std::optional<Gesture> m_gesture;
    QString m_nudgeKey = newId();
    QCursor m_turnCursor = iconCursor("turn", {12, 12});
};

} // namespace windfall::paint
