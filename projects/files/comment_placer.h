#pragma once

#include "blocks/script.h"

namespace windfall {

// Finds places for the comments of one script that a file gives none: in a column to its right.
class CommentPlacer {
public:
    explicit CommentPlacer(QPointF scriptPosition = {}) : m_next(scriptPosition + QPointF(scriptWidth, 0)) {}

    QPointF next(const Comment& comment)
    {
        const double height = comment.minimized ? minimizedHeight : comment.size.height();
        return std::exchange(m_next, m_next + QPointF(0, height + gap));
    }

private:
    static constexpr double scriptWidth = 360;
    static constexpr double minimizedHeight = 32;
    static constexpr double gap = 16;

    QPointF m_next;
};

} // namespace windfall
