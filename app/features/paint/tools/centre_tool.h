#pragma once

#include "app/features/paint/tools/tool.h"

namespace windfall::paint {

// Moves the rotation centre, and shows the circle on which the drawing will then travel.
// The edits of one drag merge, so the stage follows while the mouse is still down.
class CentreTool final : public Tool {
public:
    using Tool::Tool;

    static bool isOnCentre(const Artwork& artwork, const Pointer& pointer);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool pressKey(const QKeyEvent& event) override;
    QCursor cursorAt(const Pointer& pointer) const override;
    void paint(QPainter& painter, double pixel) const override;

private:
    QPointF m_grip; // From the mouse to the centre.
    QRectF m_drawing;
    QString m_mergeKey = newId();
};

// One step for an arrow key, or ten with Shift. Null for any other key.
QPointF nudgeOf(const QKeyEvent& event);

} // namespace windfall::paint
