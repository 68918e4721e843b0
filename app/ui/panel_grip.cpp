#include "app/ui/panel_grip.h"

#include "app/ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace windfall {

PanelGrip::PanelGrip(const QWidget& panel, Qt::Edge edge, const QString& label) : m_panel(panel), m_edge(edge)
{
    setAccessibleName(label);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(isUpright() ? Qt::SplitHCursor : Qt::SplitVCursor);
    if (isUpright())
        setFixedWidth(thickness);
    else
        setFixedHeight(thickness);
}

int PanelGrip::sizeAfter(QSize before, QPoint movement) const
{
    if (isRightToLeft())
        movement.rx() *= -1;
    const int way = m_edge == Qt::RightEdge || m_edge == Qt::BottomEdge ? 1 : -1;
    return std::max(1,
                    isUpright() ? before.width() + way * movement.x() : before.height() + way * movement.y());
}

void PanelGrip::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->globalPosition().toPoint();
    m_sizeAtPress = m_panel.size();
}

void PanelGrip::mouseMoveEvent(QMouseEvent* event)
{
    m_asked = sizeAfter(m_sizeAtPress, event->globalPosition().toPoint() - m_pressedAt);
    Q_EMIT dragged(*m_asked);
}

void PanelGrip::mouseReleaseEvent(QMouseEvent*)
{
    if (const std::optional<int> asked = std::exchange(m_asked, {}))
        Q_EMIT released(*asked);
}

void PanelGrip::mouseDoubleClickEvent(QMouseEvent*)
{
    Q_EMIT dragged(0);
    Q_EMIT released(0);
}

void PanelGrip::keyPressEvent(QKeyEvent* event)
{
    constexpr int step = 20;
    const int back = isUpright() ? Qt::Key_Left : Qt::Key_Up;
    const int forth = isUpright() ? Qt::Key_Right : Qt::Key_Down;
    if (event->key() != back && event->key() != forth)
        return event->ignore();
    const int size = sizeAfter(m_panel.size(), QPoint(step, step) * (event->key() == back ? -1 : 1));
    Q_EMIT dragged(size);
    Q_EMIT released(size);
}

void PanelGrip::paintEvent(QPaintEvent*)
{
    constexpr double reach = 14;
    const ThemeColours& colours = themeColours();
    QPainter painter(this);
    if (m_isRuled) {
        painter.fillRect(rect(), colours.sunken);
        painter.fillRect(isRightToLeft() ? width() - 1 : 0, 0, 1, height(), colours.border);
    }
    const QPointF middle = QRectF(rect()).center();
    const QPointF arm = isUpright() ? QPointF(0, reach) : QPointF(reach, 0);
    const bool isLit = underMouse() || hasFocus();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(isLit ? colours.accent : colours.strongBorder, isLit ? 4 : 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(middle - arm, middle + arm);
}

} // namespace windfall
