#pragma once

#include "sprites/svg/geometry/path.h"
#include "sprites/svg/raster/layer.h"

// Turning outlines in device pixels into anti-aliased coverage.

namespace windfall::svg {

// Counts the steps of one painting, each about the cost of blending a pixel, so that no picture hangs.
class WorkBudget {
public:
    static constexpr qint64 usualSteps = 1'500'000'000;

    explicit WorkBudget(qint64 steps = usualSteps) : m_left(steps) {}

    // False once it is used up.
    bool spend(qint64 steps) { return (m_left -= steps) > 0; }
    void useUp() { m_left = 0; }
    // Then the painting is unfinished, and must not be shown.
    bool isUsedUp() const { return m_left <= 0; }

private:
    qint64 m_left;
};

// `page` is the whole picture, of which the blender may reach only a part.
void fillOutline(const Path& outline, Qt::FillRule rule, const QRectF& page, Blender& blender,
                 WorkBudget& budget);
// With exact coverage, where fillOutline() moves edges to its grid.
void fillRectangle(const QRectF& outer, const QRectF& hole, Blender& blender);
// A stroke no wider than a pixel, drawn as Chromium does: one pixel wide, and fainter by its `width`.
void drawHairline(const Path& outline, double width, Qt::PenCapStyle cap, Blender& blender,
                  WorkBudget& budget);

} // namespace windfall::svg
