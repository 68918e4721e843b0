// Scratch tests a small area point by point, and has the graphics card draw the rest of a large one.
// The two ways sample differently, so both are followed here.

#include "sprites/drawing/picture.h"
#include "sprites/touching/touching.h"

namespace windfall {
namespace {

constexpr double mostPointsTestedSingly = 40'000;

// Something under or over the target.
struct Scenery {
    Figure figure;
    const Target* target; // Null for the pen layer.
};

bool isSameColour(QRgb a, QRgb b)
{
    return ((a ^ b) & 0xF8F8F0U) == 0;
}

bool isSensedOwnColour(QRgb seen, QRgb wanted)
{
    return qAlpha(seen) > 0 && ((seen ^ wanted) & 0xFCFCFCU) == 0;
}

bool isDrawnOwnColour(QRgb seen, QRgb wanted)
{
    constexpr int tolerance = 2;
    return qAlpha(seen) > 0 && std::abs(qRed(seen) - qRed(wanted)) <= tolerance
           && std::abs(qGreen(seen) - qGreen(wanted)) <= tolerance
           && std::abs(qBlue(seen) - qBlue(wanted)) <= tolerance;
}

// Blends from front to back, down to the white behind the backdrop.
template <typename ColourOf>
QRgb blendedColour(const std::vector<Scenery>& frontToBack, ColourOf colourOf)
{
    std::array<double, 3> sum = {};
    double showing = 1;
    const auto add = [&](QRgb colour, double opacity) {
        sum[0] = std::rint(sum[0] + std::rint(qRed(colour) * opacity) * showing);
        sum[1] = std::rint(sum[1] + std::rint(qGreen(colour) * opacity) * showing);
        sum[2] = std::rint(sum[2] + std::rint(qBlue(colour) * opacity) * showing);
        showing *= 1 - std::rint(qAlpha(colour) * opacity) / 255;
    };
    for (const Scenery& scenery : frontToBack) {
        const QRgb colour = colourOf(scenery.figure);
        const double opacity = scenery.figure.effects().opacity();
        if (showing == 1 && opacity == 1 && qAlpha(colour) == 255)
            return colour;
        if (colour != 0)
            add(colour, opacity);
        if (showing == 0)
            break;
    }
    add(qRgb(255, 255, 255), 1);
    return qRgb(std::min(int(sum[0]), 255), std::min(int(sum[1]), 255), std::min(int(sum[2]), 255));
}

Figure drawnFigure(const World& world, const Target& target)
{
    const Picture& picture = world.costumeOf(target).picture();
    const Placement& placement = world.placementOf(target);
    return {picture, picture.detailFor(placement.scale()), placement, target.effects};
}

struct ColourTest {
    QRgb colour;
    std::optional<QRgb> ownColour;
    std::vector<Scenery> scenery;

    bool isSensedIn(const Bounds& area, const Figure& own) const
    {
        for (int y = int(area.bottom); y <= int(area.top); ++y) {
            for (int x = int(area.left); x <= int(area.right); ++x) {
                if (!(ownColour ? isSensedOwnColour(own.sensedColourAt(x, y), *ownColour)
                                : own.isSolidAt(x, y)))
                    continue;
                const auto colourOf = [&](const Figure& figure) { return figure.sensedColourAt(x, y); };
                if (isSameColour(blendedColour(scenery, colourOf), colour))
                    return true;
            }
        }
        return false;
    }

    bool isDrawnIn(const Bounds& area, const Figure& own) const
    {
        for (int y = int(area.bottom); y < int(area.top); ++y) {
            for (int x = int(area.left); x < int(area.right); ++x) {
                const auto colourOf = [&](const Figure& figure) {
                    return figure.effects().tint(figure.drawnColourAt(x + 0.5, y + 0.5));
                };
                const QRgb seen = colourOf(own);
                if ((ownColour ? isDrawnOwnColour(seen, *ownColour) : qAlpha(seen) > 0)
                    && isSameColour(blendedColour(scenery, colourOf), colour))
                    return true;
            }
        }
        return false;
    }
};

} // namespace

bool touchesColour(World& world, Target& target, QRgb colour, std::optional<QRgb> ownColour)
{
    const std::optional<Bounds> own = touchableArea(world, target);
    if (!own)
        return false;

    ColourTest test{colour, ownColour};
    std::optional<Bounds> reached;
    const auto addScenery = [&](Target& other) {
        if (&other == &target || !other.pose.visible)
            return;
        const std::optional<Bounds> shared = sharedArea(world, other, *own);
        if (!shared)
            return;
        reached = reached.value_or(*shared).united(*shared);
        world.noteDrawnAt(other, world.placementOf(other).scale());
        test.scenery.push_back({sensedFigure(world, other), &other});
    };
    const auto& layers = world.layers().drawOrder();
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        if (!layer->isBubble)
            addScenery(world.target(layer->target));
    }
    if (const QImage& pen = world.penLayer().image(); !pen.isNull()) {
        reached = own;
        test.scenery.push_back(
            {Figure(std::make_shared<Raster>(pen), Placement::ofStage(), {}, false), nullptr});
    }
    addScenery(world.stage());
    if (isSameColour(colour, qRgb(255, 255, 255)))
        reached = own;
    if (!reached)
        return false;

    const double pointsPerRow = reached->width() * double(test.scenery.size() + 1);
    const double firstDrawnRow = reached->bottom + std::ceil(mostPointsTestedSingly / pointsPerRow);
    world.noteDrawnAt(target, world.placementOf(target).scale());
    Bounds lower = *reached;
    lower.top = std::min(reached->top, firstDrawnRow - 1);
    if (test.isSensedIn(lower, sensedFigure(world, target)))
        return true;
    if (firstDrawnRow > reached->top)
        return false;

    for (Scenery& scenery : test.scenery) {
        if (scenery.target)
            scenery.figure = drawnFigure(world, *scenery.target);
    }
    return test.isDrawnIn({reached->left, reached->right, firstDrawnRow, reached->top},
                          drawnFigure(world, target));
}

} // namespace windfall
