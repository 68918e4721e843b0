#include "app/ui/fitted_scroller.h"

#include "app/ui/widgets.h"

#include <QEvent>

namespace windfall {

FittedScroller::FittedScroller(QWidget* parent) : QScrollArea(parent)
{
    setRole(this, Role::Bare);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QSize FittedScroller::sizeHint() const
{
    if (!widget())
        return minimumSizeHint();
    return {0, widget()->hasHeightForWidth() ? widget()->heightForWidth(width())
                                             : widget()->sizeHint().height()};
}

bool FittedScroller::event(QEvent* event)
{
    const bool isHandled = QScrollArea::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fit();
    return isHandled;
}

void FittedScroller::fit()
{
    // A scroll bar that has once appeared would narrow the text, and so keep itself needed.
    const int needed = sizeHint().height();
    const Qt::ScrollBarPolicy policy = needed > height() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff;
    if (policy != verticalScrollBarPolicy())
        setVerticalScrollBarPolicy(policy);
    if (std::exchange(m_neededHeight, needed) != needed)
        updateGeometry();
}

} // namespace windfall
