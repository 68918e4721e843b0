#include "app/features/paint/tools/select_tool.h"

#include "app/features/paint/tools/centre_tool.h"
#include "app/ui/icons.h"

#include <QCoreApplication>

namespace windfall::paint {
namespace {

constexpr double frameGap = 5; // These are in pixels of the screen.
constexpr double turnKnobDistance = 28;

QPointF sideOf(const QRectF& box, QPoint side)
{
    return box.center() + QPointF(side.x() * box.width(), side.y() * box.height()) / 2;
}

QRectF frameAround(const QRectF& box, double pixel)
{
    return box.marginsAdded(QMarginsF(1, 1, 1, 1) * frameGap * pixel);
}

QPointF turnKnobOf(const QRectF& frame, double pixel)
{
    return {frame.center().x(), frame.top() - turnKnobDistance * pixel};
}

// The corners, and the middles of the sides that have room for a knob.
QList<QPoint> knobSides(const QRectF& frame, double pixel)
{
    constexpr double shortestSide = 36;
    QList<QPoint> sides = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    if (frame.width() > shortestSide * pixel)
        sides << QPoint(0, -1) << QPoint(0, 1);
    if (frame.height() > shortestSide * pixel)
        sides << QPoint(-1, 0) << QPoint(1, 0);
    return sides;
}

QTransform keepingStill(QPointF point, const QTransform& transform)
{
    return QTransform::fromTranslate(-point.x(), -point.y()) * transform
           * QTransform::fromTranslate(point.x(), point.y());
}

// A corner keeps the proportions, unless it is `free`.
QTransform stretchOf(const QRectF& box, QPoint side, QPointF anchor, QPointF way, bool isFree)
{
    const QPointF arm = sideOf(box, side) - anchor;
    // Nothing may shrink below one stage pixel, or it could never be taken hold of again.
    const auto limited = [](double scale, double length) {
        return std::copysign(std::max(std::abs(scale), std::min(1.0, 1 / std::abs(length))), scale);
    };
    const auto along = [&](double length, double change) {
        return length == 0 ? 1 : limited(1 + change / length, length);
    };
    if (isFree || side.x() == 0 || side.y() == 0)
        return keepingStill(anchor, QTransform::fromScale(along(arm.x(), way.x()), along(arm.y(), way.y())));
    const double scale = limited(1 + svg::dot(way, arm) / svg::dot(arm, arm), svg::length(arm));
    return keepingStill(anchor, QTransform::fromScale(scale, scale));
}

} // namespace

void SelectTool::press(const Pointer& pointer)
{
    constexpr double reach = 4;
    std::optional<Grip> grip = knobAt(pointer);
    if (!grip) {
        m_easel.select([&](Artwork& artwork) {
            grip = {artwork.selectAt(pointer.at, reach * pointer.pixel, pointer.hasShift()) ? Action::Move
                                                                                            : Action::Box};
        });
    }
    m_gesture = {.grip = grip.value_or(Grip()),
                 .start = pointer.at,
                 .box = m_easel.artwork().selectionBounds().value_or(QRectF())};
    m_nudgeKey = newId();
}

void SelectTool::drag(const Pointer& pointer)
{
    constexpr double shortestDrag = 3;
    if (!m_gesture || (!m_gesture->hasMoved && pointer.isNear(m_gesture->start, shortestDrag)))
        return;
    m_gesture->hasMoved = true;
    m_gesture->end = pointer.at;
    if (m_gesture->grip.action == Action::Box)
        return;
    m_gesture->transform = transformFor(*m_gesture, pointer);
    m_easel.preview([&](Artwork& artwork) { carryOut(*m_gesture, pointer, artwork); });
}

void SelectTool::release(const Pointer& pointer)
{
    const auto gesture = std::exchange(m_gesture, std::nullopt);
    if (!gesture || !gesture->hasMoved)
        return;
    const Action action = gesture->grip.action;
    if (action == Action::Box) {
        m_easel.select([&](Artwork& artwork) {
            artwork.selectWithin(QRectF(gesture->start, pointer.at).normalized(), pointer.hasShift());
        });
        return;
    }
    const QString title = action == Action::Move      ? QCoreApplication::translate("Paint", "Move")
                          : action == Action::Stretch ? QCoreApplication::translate("Paint", "Resize")
                                                      : QCoreApplication::translate("Paint", "Rotate");
    m_easel.commit(title, [&](Artwork& artwork) { carryOut(*gesture, pointer, artwork); });
}

bool SelectTool::pressKey(const QKeyEvent& event)
{
    const QPointF nudge = nudgeOf(event);
    if (nudge.isNull() || m_gesture || !m_easel.artwork().selectionBounds())
        return false;
    const auto move = [&](Artwork& artwork) {
        artwork.transformSelection(QTransform::fromTranslate(nudge.x(), nudge.y()));
    };
    m_easel.commit(QCoreApplication::translate("Paint", "Move"), move, m_nudgeKey);
    return true;
}

void SelectTool::carryOut(const Gesture& gesture, const Pointer& pointer, Artwork& artwork) const
{
    if (gesture.grip.action == Action::Move && pointer.hasAlt())
        artwork.duplicateSelection({});
    artwork.transformSelection(transformFor(gesture, pointer));
}

QTransform SelectTool::transformFor(const Gesture& gesture, const Pointer& pointer) const
{
    const QPointF middle = gesture.box.center();
    QPointF way = pointer.at - gesture.start;
    if (gesture.grip.action == Action::Stretch)
        return stretchOf(gesture.box, gesture.grip.side,
                         pointer.hasAlt() ? middle : sideOf(gesture.box, -gesture.grip.side), way,
                         pointer.hasShift());
    if (gesture.grip.action == Action::Turn) {
        // It catches at every eighth of a turn, and with Shift it stops nowhere else.
        const double degrees = QLineF(middle, pointer.at).angleTo(QLineF(middle, gesture.start));
        const double neat = std::round(degrees / 45) * 45;
        return keepingStill(
            middle, QTransform().rotate(pointer.hasShift() || std::abs(degrees - neat) < 2 ? neat : degrees));
    }
    if (pointer.hasShift())
        (std::abs(way.x()) < std::abs(way.y()) ? way.rx() : way.ry()) = 0;
    const QPointF toCentre = m_easel.artwork().mount().centre - middle;
    if (svg::length(way - toCentre) < 6 * pointer.pixel)
        way = toCentre;
    return QTransform::fromTranslate(way.x(), way.y());
}

std::optional<SelectTool::Grip> SelectTool::knobAt(const Pointer& pointer) const
{
    const auto selected = m_easel.artwork().selectionBounds();
    if (!selected)
        return std::nullopt;
    const QRectF frame = frameAround(*selected, pointer.pixel);
    if (pointer.isNear(turnKnobOf(frame, pointer.pixel), 12))
        return Grip{Action::Turn};
    for (const QPoint side : knobSides(frame, pointer.pixel)) {
        if (pointer.isNear(sideOf(frame, side), 8))
            return Grip{Action::Stretch, side};
    }
    return std::nullopt;
}

QCursor SelectTool::cursorAt(const Pointer& pointer) const
{
    const auto grip = knobAt(pointer);
    if (!grip)
        return m_easel.artwork().selectionBounds().value_or(QRectF()).contains(pointer.at) ? Qt::SizeAllCursor
                                                                                           : Qt::ArrowCursor;
    if (grip->action == Action::Turn)
        return m_turnCursor;
    if (grip->side.x() == 0 || grip->side.y() == 0)
        return grip->side.x() == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return grip->side.x() == grip->side.y() ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

bool SelectTool::yieldsToCentre(const Pointer& pointer) const
{
    return !knobAt(pointer) && !m_easel.artwork().selectionBounds().value_or(QRectF()).contains(pointer.at);
}

void SelectTool::paint(QPainter& painter, double pixel) const
{
    if (m_gesture && m_gesture->hasMoved) {
        QPainterPath path;
        path.addRect(m_gesture->grip.action == Action::Box ? QRectF(m_gesture->start, m_gesture->end)
                                                           : m_gesture->box);
        paintGuide(painter, m_gesture->transform.map(path), pixel, Qt::DashLine);
        return;
    }
    const auto selected = m_easel.artwork().selectionBounds();
    if (!selected)
        return;
    const QRectF frame = frameAround(*selected, pixel);
    QPainterPath outline(turnKnobOf(frame, pixel));
    outline.lineTo(sideOf(frame, {0, -1}));
    outline.addRect(frame);
    paintGuide(painter, outline, pixel);
    for (const QPoint side : knobSides(frame, pixel))
        paintKnob(painter, sideOf(frame, side), pixel, 5);
    paintKnob(painter, turnKnobOf(frame, pixel), pixel, 11, true);
    painter.translate(turnKnobOf(frame, pixel));
    painter.scale(pixel, pixel);
    themeIcon("paint/turn", Qt::white).paint(&painter, {-8, -8, 16, 16});
}

} // namespace windfall::paint
