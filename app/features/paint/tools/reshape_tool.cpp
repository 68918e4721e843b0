#include "app/features/paint/tools/reshape_tool.h"

#include "app/features/paint/tools/centre_tool.h"
#include "app/features/paint/tools/guides.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace windfall::paint {
namespace {

using Node = NodePath::Node;

constexpr double pointReach = 8; // In pixels of the screen.
constexpr double edgeReach = 5;

} // namespace

void ReshapeTool::press(const Pointer& pointer)
{
    m_start = pointer.at;
    m_held = handleAt(pointer);
    if (!m_held) {
        m_point = m_path.nodeNear(pointer.at, pointReach * pointer.pixel);
        if (!m_point) {
            m_point = m_path.insertNear(pointer.at, edgeReach * pointer.pixel);
            m_isChanged = m_point.has_value();
        }
        if (!m_point)
            openShapeAt(pointer);
        m_held = m_point ? &Node::point : nullptr;
    }
    m_grip = m_point && m_held == &Node::point ? m_path.at(*m_point).point - pointer.at : QPointF();
}

void ReshapeTool::drag(const Pointer& pointer)
{
    if (!m_point || !m_held || (!m_isChanged && pointer.isNear(m_start, 2)))
        return;
    m_isChanged = true;
    if (m_held == &Node::point)
        m_path.move(*m_point, pointer.at + m_grip);
    else
        m_path.moveHandle(*m_point, m_held, pointer.at, pointer.hasShift());
    m_easel.preview([&](Artwork& artwork) { artwork.asVector()->setShape(m_leaf, m_path.outline()); });
}

void ReshapeTool::release(const Pointer&)
{
    m_held = nullptr;
    if (std::exchange(m_isChanged, false))
        commit();
}

void ReshapeTool::doubleClick(const Pointer& pointer)
{
    if (!m_point || !pointer.isNear(m_path.at(*m_point).point, pointReach)) {
        press(pointer);
        return;
    }
    const Node& node = m_path.at(*m_point);
    node.in.isNull() && node.out.isNull() ? makeCurved() : makePointed();
}

bool ReshapeTool::pressKey(const QKeyEvent& event)
{
    if (!m_point)
        return false;
    if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        removePoint();
        return true;
    }
    const QPointF nudge = nudgeOf(event);
    if (nudge.isNull())
        return false;
    m_path.move(*m_point, m_path.at(*m_point).point + nudge);
    commit();
    return true;
}

QCursor ReshapeTool::cursorAt(const Pointer& pointer) const
{
    return handleAt(pointer) || m_path.nodeNear(pointer.at, pointReach * pointer.pixel)
               ? Qt::PointingHandCursor
               : Qt::ArrowCursor;
}

void ReshapeTool::paint(QPainter& painter, double pixel) const
{
    paintGuide(painter, m_path.outline().toPainterPath(), pixel);
    for (const NodePath::Place place : m_path.places())
        paintKnob(painter, m_path.at(place).point, pixel, 4.5);
    if (!m_point)
        return;
    const Node& node = m_path.at(*m_point);
    for (const QPointF handle : {node.in, node.out}) {
        QPainterPath arm(node.point);
        arm.lineTo(node.point + handle);
        paintGuide(painter, arm, pixel);
        paintKnob(painter, node.point + handle, pixel, 4.5, true);
    }
    paintKnob(painter, node.point, pixel, 6.5, true);
}

void ReshapeTool::removePoint()
{
    if (const auto point = std::exchange(m_point, std::nullopt)) {
        m_path.remove(*point);
        commit();
    }
}

ReshapeTool::Handle ReshapeTool::handleAt(const Pointer& pointer) const
{
    if (!m_point)
        return nullptr;
    const Node& node = m_path.at(*m_point);
    for (const Handle handle : {&Node::in, &Node::out}) {
        const QPointF end = node.point + node.*handle;
        if (pointer.isNear(end, pointReach)
            && svg::length(pointer.at - end) < svg::length(pointer.at - node.point))
            return handle;
    }
    return nullptr;
}

void ReshapeTool::openShapeAt(const Pointer& pointer)
{
    const VectorArt& drawing = *m_easel.vectorArt();
    m_leaf = drawing.shapeAt(pointer.at, edgeReach * pointer.pixel).value_or(Address());
    m_path = NodePath(m_leaf.isEmpty() ? svg::Path() : drawing.shapeOf(m_leaf));
    m_point = m_path.nodeNear(pointer.at, pointReach * pointer.pixel);
}

void ReshapeTool::changePoint(void (NodePath::*change)(NodePath::Place))
{
    if (m_point) {
        (m_path.*change)(*m_point);
        commit();
    }
}

void ReshapeTool::commit()
{
    const svg::Path shape = m_path.outline();
    m_easel.commit(QCoreApplication::translate("Paint", "Reshape"),
                   [&](Artwork& artwork) { artwork.asVector()->setShape(m_leaf, shape); });
    if (shape.contours.empty())
        m_leaf.clear();
}

} // namespace windfall::paint
