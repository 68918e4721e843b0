#pragma once

#include "app/features/paint/artwork/node_path.h"
#include "app/features/paint/tools/tool.h"

namespace windfall::paint {

// Shows the points of one shape of a vector drawing, to be moved, bent, added and removed. Shift or a box
// chooses several.
class ReshapeTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool pressKey(const QKeyEvent& event) override;
    QCursor cursorAt(const Pointer& pointer) const override;
    bool yieldsToCentre(const Pointer&) const override { return m_leaf.isEmpty(); }
    void paint(QPainter& painter, double pixel) const override;

    // These act on the chosen points.
    bool hasPoint() const { return !m_points.isEmpty(); }
    void makeCurved() { changePoint(&NodePath::makeCurved); }
    void makePointed() { changePoint(&NodePath::makePointed); }
    void removePoint();

private:
    using Handle = QPointF NodePath::Node::*;

    Handle handleAt(const Pointer& pointer) const;
    void openShapeAt(const Pointer& pointer);
    void choose(NodePath::Place point, bool extends);
    void chooseWithinBox(const Pointer& pointer);
    void movePoints(QPointF way);
    void changePoint(void (NodePath::*change)(NodePath::Place));
    void commit();

    Address m_leaf;
    NodePath m_path;
    QList<NodePath::Place> m_points;    // The chosen ones. The last shows its handles.
    Handle m_held = nullptr;            // Of the last, while the mouse is down: the point itself or a handle.
    std::optional<QPointF> m_boxCorner; // Opposite `m_start`, while a box is dragged.
    QPointF m_start;
    QPointF m_grip;
    bool m_isChanged = false;
};

} // namespace windfall::paint
