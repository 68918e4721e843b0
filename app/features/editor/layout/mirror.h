#pragma once

#include "app/features/editor/layout/block_style.h"

#include <QPainter>

// Right-to-left scripts are laid out like any others, and shown in a mirror.

namespace windfall {

// From the scripts' own coordinates to pixels.
inline QTransform scriptTransform(const BlockStyle& style, double zoom)
{
    return QTransform::fromScale(style.language().isRightToLeft() ? -zoom : zoom, zoom);
}

// While it lives, what is painted in `rect` reads the right way round.
class Unmirrored {
public:
    Unmirrored(QPainter& painter, const QRectF& rect)
        : m_painter(painter), m_axis(rect.center().x()), m_isInMirror(painter.worldTransform().m11() < 0)
    {
        turn();
    }
    ~Unmirrored() { turn(); }
    Q_DISABLE_COPY_MOVE(Unmirrored)

private:
    void turn()
    {
        if (m_isInMirror)
            m_painter.setWorldTransform(QTransform(-1, 0, 0, 1, 2 * m_axis, 0), true);
    }

    QPainter& m_painter;
    double m_axis;
    bool m_isInMirror;
};

} // namespace windfall
