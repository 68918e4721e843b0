#include "app/features/paint/tools/centre_tool.h"

#include "app/features/paint/tools/guides.h"

#include <QKeyEvent>

namespace windfall::paint {

bool CentreTool::isOnCentre(const Artwork& artwork, const Pointer& pointer)
{
    return !artwork.mount().isBackdrop && pointer.isNear(artwork.mount().centre, 10);
}

void CentreTool::press(const Pointer& pointer)
{
    const Artwork& artwork = m_easel.artwork();
    const bool isHeld = isOnCentre(artwork, pointer);
    m_grip = isHeld ? artwork.mount().centre - pointer.at : QPointF();
    m_drawing = artwork.bounds();
    m_mergeKey = newId();
    if (!isHeld)
        drag(pointer);
}

void CentreTool::drag(const Pointer& pointer)
{
    // It catches on the lines through the drawing's middle, which is where it is usually wanted.
    const double catchDistance = m_drawing.isNull() ? 0 : 5 * pointer.pixel;
    const auto caught = [&](double place, double line) {
        return std::abs(place - line) < catchDistance ? line : place;
    };
    const QPointF centre = pointer.at + m_grip;
    const QPointF middle = m_drawing.center();
    m_easel.moveCentre({caught(centre.x(), middle.x()), caught(centre.y(), middle.y())}, m_mergeKey);
}

bool CentreTool::pressKey(const QKeyEvent& event)
{
    const QPointF nudge = nudgeOf(event);
    if (!nudge.isNull())
        m_easel.moveCentre(m_easel.artwork().mount().centre + nudge, m_mergeKey);
    return !nudge.isNull();
}

QCursor CentreTool::cursorAt(const Pointer& pointer) const
{
    return isOnCentre(m_easel.artwork(), pointer) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

void CentreTool::paint(QPainter& painter, double pixel) const
{
    const QRectF drawing = m_easel.artwork().bounds();
    const QPointF centre = m_easel.artwork().mount().centre;
    const double radius = svg::length(drawing.center() - centre);
    if (drawing.isNull() || radius < 12 * pixel || radius > 4000 * pixel)
        return;
    QPainterPath orbit(centre);
    orbit.lineTo(drawing.center());
    orbit.addEllipse(centre, radius, radius);
    paintGuide(painter, orbit, pixel, Qt::DashLine);
    paintKnob(painter, drawing.center(), pixel, 3, true);
    if (radius > 60 * pixel)
        paintMeasure(painter, (centre + drawing.center()) / 2, pixel, QString::number(qRound(radius)));
}

QPointF nudgeOf(const QKeyEvent& event)
{
    const auto along = [&](Qt::Key less, Qt::Key more) {
        return event.key() == less ? -1 : event.key() == more ? 1 : 0;
    };
    const double step = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    return QPointF(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)) * step;
}

} // namespace windfall::paint
