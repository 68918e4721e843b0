#include "app/features/editor/drag/drag_picture.h"

#include "app/features/editor/layout/block_painter.h"
#include "app/features/editor/layout/mirror.h"

#include <QPainter>

namespace windfall {

DragPicture::DragPicture(const BlockStyle& style, const StackLayout& stack, QPointF grip, double zoom,
                         QWidget* window)
    : QWidget(window)
{
    setObjectName("dragPicture");
    setAttribute(Qt::WA_TransparentForMouseEvents);

    // Nothing further from the pointer than the window is large can ever be seen.
    const ScriptLayout script{{}, stack};
    const QPointF reach = QPointF(window->width(), window->height()) / zoom;
    const QRectF area = script.bounds() & QRectF(grip - reach, grip + reach);
    const QTransform transform = scriptTransform(style, zoom);
    const QPointF corner = transform.mapRect(area).topLeft();
    m_grip = (transform.map(grip) - corner).toPoint();
    resize((area.size() * zoom).toSize());

    m_picture = QPixmap(size() * devicePixelRatio());
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    painter.translate(-corner);
    painter.setWorldTransform(transform, true);
    paintShadow(painter, script, area);
    paintScript(painter, style, script, area);
}

void DragPicture::follow(QPoint globalPos, bool isFaded)
{
    move(parentWidget()->mapFromGlobal(globalPos) - m_grip);
    if (std::exchange(m_isFaded, isFaded) != isFaded)
        update();
    show();
}

void DragPicture::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setOpacity(m_isFaded ? 0.55 : 1);
    painter.drawPixmap(0, 0, m_picture);
}

} // namespace windfall
