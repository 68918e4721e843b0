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
    if (m_held)
        return;
    std::optional<NodePath::Place> point = m_path.nodeNear(pointer.at, pointReach * pointer.pixel);
    if (!point) {
        point = m_path.insertNear(pointer.at, edgeReach * pointer.pixel);
        m_isChanged = point.has_value();
        if (point) // The places after it have other numbers now.
            m_points.clear();
    }
    const Address under =
        m_easel.vectorArt()->shapeAt(pointer.at, edgeReach * pointer.pixel).value_or(Address());
    if (!point && !under.isEmpty() && under != m_leaf) {
        openShapeAt(pointer);
        point = m_path.nodeNear(pointer.at, pointReach * pointer.pixel);
    } else if (!point) {
        m_boxCorner = pointer.at;
    }
    if (!point)
        return;
    choose(*point, pointer.hasShift());
    m_held = m_points.endsWith(*point) ? &Node::point : nullptr;
    m_grip = m_path.at(*point).point - pointer.at;
}

void ReshapeTool::choose(NodePath::Place point, bool extends)
{
    const bool wasChosen = m_points.removeOne(point);
    if (!wasChosen && !extends)
        m_points.clear();
    if (!wasChosen || !extends)
        m_points.append(point);
}

void ReshapeTool::chooseWithinBox(const Pointer& pointer)
{
    if (pointer.isNear(m_start, 2))
        return openShapeAt(pointer);
    if (!pointer.hasShift())
        m_points.clear();
    for (const NodePath::Place place : m_path.places()) {
        if (QRectF(m_start, pointer.at).normalized().contains(m_path.at(place).point)
            && !m_points.contains(place))
            m_points.append(place);
    }
}

void ReshapeTool::movePoints(QPointF way)
{
    for (const NodePath::Place place : std::as_const(m_points))
        m_path.move(place, m_path.at(place).point + way);
}

void ReshapeTool::drag(const Pointer& pointer)
{
    if (m_boxCorner)
        m_boxCorner = pointer.at;
    if (!hasPoint() || !m_held || (!m_isChanged && pointer.isNear(m_start, 2)))
        return;
    m_isChanged = true;
    if (m_held == &Node::point)
        movePoints(pointer.at + m_grip - m_path.at(m_points.last()).point);
    else
        m_path.moveHandle(m_points.last(), m_held, pointer.at, pointer.hasShift());
    m_easel.preview([&](Artwork& artwork) { artwork.asVector()->setShape(m_leaf, m_path.outline()); });
}

void ReshapeTool::release(const Pointer& pointer)
{
    m_held = nullptr;
    if (std::exchange(m_boxCorner, std::nullopt))
        chooseWithinBox(pointer);
    if (std::exchange(m_isChanged, false))
        commit();
}

void ReshapeTool::doubleClick(const Pointer& pointer)
{
    if (!hasPoint() || !pointer.isNear(m_path.at(m_points.last()).point, pointReach)) {
        press(pointer);
        return;
    }
    const Node& node = m_path.at(m_points.last());
    node.in.isNull() && node.out.isNull() ? makeCurved() : makePointed();
}

bool ReshapeTool::pressKey(const QKeyEvent& event)
{
    if (!hasPoint())
        return false;
    if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        removePoint();
        return true;
    }
    const QPointF nudge = nudgeOf(event);
    if (nudge.isNull())
        return false;
    movePoints(nudge);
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
        paintKnob(painter, m_path.at(place).point, pixel, m_points.contains(place) ? 6.5 : 4.5,
                  m_points.contains(place));
    if (m_boxCorner) {
        QPainterPath box;
        box.addRect(QRectF(m_start, *m_boxCorner));
        paintGuide(painter, box, pixel, Qt::DashLine);
    }
    if (!hasPoint())
        return;
    const Node& node = m_path.at(m_points.last());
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
    if (!hasPoint())
        return;
    m_path.remove(std::exchange(m_points, {}));
    commit();
}

ReshapeTool::Handle ReshapeTool::handleAt(const Pointer& pointer) const
{
    if (!hasPoint())
        return nullptr;
    const Node& node = m_path.at(m_points.last());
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
    m_points.clear();
}

void ReshapeTool::changePoint(void (NodePath::*change)(NodePath::Place))
{
    for (const NodePath::Place place : std::as_const(m_points))
        (m_path.*change)(place);
    if (hasPoint())
        commit();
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
