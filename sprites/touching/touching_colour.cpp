// Scratch tests a small area point by point, and has the graphics card draw the rest of a large one.
// The two ways sample differently, so both are followed here.

#include "sprites/drawing/card_quad.h"
#include "sprites/drawing/picture.h"
#include "sprites/touching/touching.h"

namespace windfall {
namespace {

constexpr double mostPointsTestedSingly = 40'000;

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

// A point of the stage, whose colour is blended from front to back.
class Probe {
public:
    Probe(int x, int y) : m_x(x), m_y(y) {}

    int x() const { return m_x; }
    int y() const { return m_y; }
    // Whether nothing further back shows.
    bool isCovered() const { return m_showing == 0; }

    void addBehind(QRgb colour, double opacity)
    {
        if (m_showing == 1 && opacity == 1 && qAlpha(colour) == 255) {
            m_sum = {qRed(colour), qGreen(colour), qBlue(colour)};
            m_showing = 0;
            return;
        }
        const auto add = [&](int sum, int part) {
            return int(std::rint(sum + std::rint(part * opacity) * m_showing));
        };
        m_sum = {add(m_sum[0], qRed(colour)), add(m_sum[1], qGreen(colour)), add(m_sum[2], qBlue(colour))};
        m_showing *= 1 - std::rint(qAlpha(colour) * opacity) / 255;
    }

    QRgb colour() const
    {
        return qRgb(std::min(m_sum[0], 255), std::min(m_sum[1], 255), std::min(m_sum[2], 255));
    }

private:
    int m_x;
    int m_y;
    std::array<int, 3> m_sum = {};
    double m_showing = 1;
};

// Goes through the scenery a layer at a time, and drops each point once it is covered. So a layer costs
// only the points within its reach that still show, and one that is hidden is never decoded.
class ColourTest {
public:
    enum class Way { Sensed, Drawn };

    ColourTest(const World& world, const Target& target, const Neighbours& scenery, QRgb colour,
               std::optional<QRgb> ownColour, Way way)
        : m_world(world), m_scenery(scenery), m_colour(colour), m_ownColour(ownColour), m_way(way),
          m_own(sheetOf({&target, world.sensedDetail(target)}))
    {
    }

    bool isFoundIn(const Bounds& wholeArea)
    {
        const std::optional<Bounds> area =
            m_own.figure.reach() ? m_own.figure.reach()->sharedWith(wholeArea) : std::nullopt;
        if (!area)
            return false;
        // The first band of rows is small, since the colour is often found at once.
        constexpr int firstPoints = 256;
        constexpr int growth = 8;
        int rows = 1 + firstPoints / (int(area->width()) + 1);
        for (int bottom = int(area->bottom); bottom <= int(area->top); bottom += rows, rows *= growth) {
            m_probes.clear();
            for (int y = bottom; y < bottom + rows && y <= int(area->top); ++y) {
                for (int x = int(area->left); x <= int(area->right); ++x) {
                    if (isOwnPoint(x, y))
                        m_probes.emplace_back(x, y);
                }
            }
            if (isFoundByProbes())
                return true;
        }
        return false;
    }

private:
    struct Sheet {
        Figure figure;
        std::optional<CardQuad> quad; // If it is drawn.
    };

    Sheet sheetOf(const Neighbours::Neighbour& neighbour) const
    {
        if (!neighbour.target)
            return {Figure(m_world.penLayer().image()), quadOf(Placement::ofStage())};
        const Target& target = *neighbour.target;
        const Placement& placement = m_world.placementOf(target);
        const Picture& picture = m_world.costumeOf(target).picture();
        return {figureAt(m_world, target,
                         m_way == Way::Sensed ? neighbour.detail : picture.detailFor(placement.scale())),
                quadOf(placement)};
    }

    std::optional<CardQuad> quadOf(const Placement& placement) const
    {
        if (m_way == Way::Sensed)
            return std::nullopt;
        return CardQuad(placement.pictureToStage() * QTransform::fromScale(1, -1), CardQuad::Surface::Hidden);
    }

    static QRgb colourOf(const Sheet& sheet, int x, int y)
    {
        if (!sheet.quad)
            return sheet.figure.sensedColourAt(x, y);
        const std::optional<QPointF> place = sheet.quad->placeAt(x, -y - 1);
        return place ? sheet.figure.effects().tint(sheet.figure.drawnColourOf(*place)) : 0;
    }

    bool isOwnPoint(int x, int y) const
    {
        if (m_way == Way::Sensed)
            return m_ownColour ? isSensedOwnColour(colourOf(m_own, x, y), *m_ownColour)
                               : m_own.figure.isSolidAt(x, y);
        const QRgb seen = colourOf(m_own, x, y);
        return m_ownColour ? isDrawnOwnColour(seen, *m_ownColour) : qAlpha(seen) > 0;
    }

    bool isFoundByProbes()
    {
        for (const Neighbours::Neighbour& layer : m_scenery.found) {
            if (m_probes.empty())
                return false;
            if (isFoundWith(sheetOf(layer)))
                return true;
        }
        return std::ranges::any_of(m_probes, [this](Probe probe) {
            probe.addBehind(qRgb(255, 255, 255), 1);
            return isSameColour(probe.colour(), m_colour);
        });
    }

    bool isFoundWith(const Sheet& layer)
    {
        if (!layer.figure.reach())
            return false;
        const Bounds& reach = *layer.figure.reach();
        const double opacity = layer.figure.effects().opacity();
        const auto first = std::ranges::lower_bound(m_probes, int(reach.bottom), {}, &Probe::y);
        const auto end = std::ranges::upper_bound(m_probes, int(reach.top), {}, &Probe::y);
        auto kept = first;
        for (auto probe = first; probe != end; ++probe) {
            const bool isReached = probe->x() >= reach.left && probe->x() <= reach.right;
            if (const QRgb colour = isReached ? colourOf(layer, probe->x(), probe->y()) : 0; colour != 0)
                probe->addBehind(colour, opacity);
            if (!probe->isCovered())
                *kept++ = *probe;
            else if (isSameColour(probe->colour(), m_colour))
                return true;
        }
        m_probes.erase(kept, end);
        return false;
    }

    const World& m_world;
    const Neighbours& m_scenery; // From front to back.
    QRgb m_colour;
    std::optional<QRgb> m_ownColour;
    Way m_way;
    Sheet m_own;
    std::vector<Probe> m_probes; // From bottom to top.
};

} // namespace

bool touchesColour(World& world, Target& target, QRgb colour, std::optional<QRgb> ownColour)
{
    const std::optional<Bounds> own = touchableArea(world, target);
    if (!own)
        return false;

    Neighbours scenery;
    const auto consider = [&](Target& other) {
        if (&other != &target && other.pose.visible)
            scenery.consider(world, other, *own);
    };
    const auto& layers = world.layers().drawOrder();
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        if (!layer->isBubble)
            consider(world.target(layer->target));
    }
    if (!world.penLayer().image().isNull()) {
        scenery.area = own;
        scenery.found.push_back({});
    }
    consider(world.stage());
    const std::optional<Bounds> area = isSameColour(colour, qRgb(255, 255, 255)) ? own : scenery.area;
    if (!area)
        return false;

    const double pointsPerRow = area->width() * double(scenery.found.size() + 1);
    const double firstDrawnRow = area->bottom + std::ceil(mostPointsTestedSingly / pointsPerRow);
    world.noteDrawnAt(target, world.placementOf(target).scale());
    const auto isFound = [&](ColourTest::Way way, const Bounds& part) {
        return part.width() >= 0 && part.height() >= 0
               && ColourTest(world, target, scenery, colour, ownColour, way).isFoundIn(part);
    };
    // The graphics card leaves out the area's top row and right column.
    return isFound(ColourTest::Way::Sensed,
                   {area->left, area->right, area->bottom, std::min(area->top, firstDrawnRow - 1)})
           || isFound(ColourTest::Way::Drawn, {area->left, area->right - 1, firstDrawnRow, area->top - 1});
}

} // namespace windfall
