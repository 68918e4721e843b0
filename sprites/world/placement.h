#pragma once

#include "sprites/model/project.h"
#include "sprites/touching/convex_hull.h"

#include <QTransform>

namespace windfall {

// A rectangle in stage coordinates, where y points up. Its edges belong to it.
struct Bounds {
    double left = 0;
    double right = 0;
    double bottom = 0;
    double top = 0;

    static constexpr Bounds ofStage()
    {
        return {-stageWidth / 2.0, stageWidth / 2.0, -stageHeight / 2.0, stageHeight / 2.0};
    }
    static Bounds around(const QList<QPointF>& points);

    double width() const { return right - left; }
    double height() const { return top - bottom; }
    bool meets(const Bounds& other) const
    {
        return left <= other.right && other.left <= right && bottom <= other.top && other.bottom <= top;
    }
    Bounds intersected(const Bounds& other) const
    {
        return {std::max(left, other.left), std::min(right, other.right), std::max(bottom, other.bottom),
                std::min(top, other.top)};
    }
    // None unless they meet.
    std::optional<Bounds> sharedWith(const Bounds& other) const
    {
        return meets(other) ? std::optional(intersected(other)) : std::nullopt;
    }
    Bounds united(const Bounds& other) const
    {
        return {std::min(left, other.left), std::max(right, other.right), std::min(bottom, other.bottom),
                std::max(top, other.top)};
    }
    Bounds grownToWholePixels() const
    {
        return {std::floor(left), std::ceil(right), std::floor(bottom), std::ceil(top)};
    }
};

// How a costume lies on the stage: turned, scaled and mirrored about a position.
// Scratch keeps its matrices in single precision, and the rounding decides ties in fencing and
// touching, so the floats here are deliberate.
class Placement {
public:
    Placement(const Picture& picture, QPointF pivot, const Pose& pose);
    // For a picture that covers the stage.
    static Placement ofStage();

    // Drawing, touching and fencing use the position rounded to whole pixels.
    void moveTo(double x, double y)
    {
        m_position = {x, y};
        m_pixel.reset();
    }

    QSizeF pictureSize() const { return m_pictureSize; }
    double scale() const { return m_scalePercent / 100.0; }
    // Whether a vector costume's texels line up with the stage's pixels.
    bool isPixelAligned() const { return m_isSquare && m_scalePercent > 99 && m_scalePercent < 101; }

    // Of the costume's rectangle.
    Bounds bounds() const
    {
        const double x = middleX();
        const double y = middleY();
        return {x - m_halfWidth, x + m_halfWidth, y - m_halfHeight, y + m_halfHeight};
    }
    // A quick look, for the many targets that are nowhere near an area of the stage. An outline may stick out
    // of the rectangle by a pixel of the costume.
    bool isFarFrom(const Bounds& area) const
    {
        const double slack =
            3 + 2 * scale() + 1e-6 * (m_halfWidth + m_halfHeight + m_middleOffset.manhattanLength());
        const QPointF middle = m_position + m_middleOffset;
        return std::abs(middle.x() - (area.left + area.right) / 2) > m_halfWidth + area.width() / 2 + slack
               || std::abs(middle.y() - (area.bottom + area.top) / 2)
                      > m_halfHeight + area.height() / 2 + slack;
    }
    // Of a part of the rectangle, from 0 to 1 across and down.
    Bounds boundsOfPart(const QRectF& part) const
    {
        const double leftward = 0.5 - part.center().x();
        const double downward = part.center().y() - 0.5;
        const double x = middleX() + leftward * m_leftwardX + downward * m_downwardX;
        const double y = middleY() + leftward * m_leftwardY + downward * m_downwardY;
        const double halfWidth =
            (std::abs(part.width() * m_leftwardX) + std::abs(part.height() * m_downwardX)) / 2;
        const double halfHeight =
            (std::abs(part.width() * m_leftwardY) + std::abs(part.height() * m_downwardY)) / 2;
        return {x - halfWidth, x + halfWidth, y - halfHeight, y + halfHeight};
    }
    // The nearest position to (x, y) that keeps some of the costume on the stage.
    QPointF fenced(double x, double y) const
    {
        constexpr double margin = mostKeptOnStage + 1;
        const bool isWellInside =
            std::abs(x + m_middleOffset.x()) < stageWidth / 2.0 - margin + m_halfWidth
            && std::abs(y + m_middleOffset.y()) < stageHeight / 2.0 - margin + m_halfHeight;
        return isWellInside ? QPointF(x, y) : fencedNearEdge(x, y);
    }
    QList<QPointF> onStage(const ConvexHull& outline) const;
    // Bounds::around(onStage(outline)), without the work if only the position has changed since.
    Bounds boundsOf(const ConvexHull& outline) const
    {
        if (!outline.isSharedWith(m_measuredOutline))
            measure(outline);
        return {float(m_outlineOffsets.left + middleX()), float(m_outlineOffsets.right + middleX()),
                float(m_outlineOffsets.bottom + middleY()), float(m_outlineOffsets.top + middleY())};
    }

    // From the picture, 0 to 1 across and down, to the stage.
    QTransform pictureToStage() const;

    // From the stage to the picture, as Scratch's sensing computes it.
    struct Inverse {
        double acrossPerX, acrossPerY, acrossAtOrigin;
        double downPerX, downPerY, downAtOrigin;

        double across(double x, double y) const
        {
            return settled(0.5 - (x * acrossPerX + y * acrossPerY + acrossAtOrigin));
        }
        double down(double x, double y) const
        {
            return settled(x * downPerX + y * downPerY + downAtOrigin + 0.5);
        }
        // Rounding must not push the picture's own edge outside.
        static double settled(double place) { return std::abs(place) < 1e-6 ? 0 : float(place); }
    };
    Inverse inverse() const;

private:
    static constexpr double mostKeptOnStage = 15;

    struct Pixel {
        float x;
        float y;
    };

    Placement(QSizeF pictureSize, QPointF pivot, const Pose& pose);
    QPointF fencedNearEdge(double x, double y) const;
    QPointF offsetFromMiddle(QPointF pixel) const;
    void measure(const ConvexHull& outline) const;
    const Pixel& pixel() const
    {
        if (!m_pixel)
            m_pixel = {float(roundHalfUp(m_position.x())), float(roundHalfUp(m_position.y()))};
        return *m_pixel;
    }
    float middleX() const { return float(m_middleOffset.x() + pixel().x); }
    float middleY() const { return float(m_middleOffset.y() + pixel().y); }

    QSizeF m_pictureSize;
    // The stage vectors from the picture's right edge to its left, and from its top to its bottom.
    float m_leftwardX, m_leftwardY, m_downwardX, m_downwardY;
    QPointF m_middleOffset;
    double m_halfWidth, m_halfHeight;
    QPointF m_position;
    mutable std::optional<Pixel> m_pixel; // Most moves are followed by another before anyone looks.
    float m_scalePercent;
    bool m_isSquare;
    mutable ConvexHull m_measuredOutline;
    mutable Bounds m_outlineOffsets; // From the middle.
};

} // namespace windfall
