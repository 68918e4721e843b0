// Scratch tests a small area point by point, and has the graphics card draw the rest of a large one.
// The two ways sample differently, so both are followed here.

#include "sprites/drawing/card_quad.h"
#include "sprites/drawing/picture.h"
#include "sprites/touching/figure_strip.h"
#include "sprites/touching/touching.h"

#include <bit>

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
    Probe(int x, int y) : m_x(qint16(x)), m_y(qint16(y)) {}

    int x() const { return m_x; }
    int y() const { return m_y; }
    // Whether all that is further back shows, or none of it.
    bool isClear() const { return m_showing == 1 && (m_sum & RGB_MASK) == 0; }
    bool isCovered() const { return m_showing == 0; }

    void addBehind(QRgb colour, double opacity)
    {
        if (isClear() && opacity == 1) {
            m_sum = colour;
            m_showing = 1 - qAlpha(colour) / 255.0;
            return;
        }
        const auto faded = [opacity](int part) { return opacity == 1 ? part : std::rint(part * opacity); };
        const auto add = [&](int sum, int part) {
            return std::min(255, int(std::rint(sum + faded(part) * m_showing)));
        };
        m_sum = qRgb(add(qRed(m_sum), qRed(colour)), add(qGreen(m_sum), qGreen(colour)),
                     add(qBlue(m_sum), qBlue(colour)));
        m_showing *= 1 - faded(qAlpha(colour)) / 255;
    }

    QRgb colour() const { return m_sum; }

private:
    qint16 m_x;
    qint16 m_y;
    QRgb m_sum = 0;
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
        for (int left = int(area->left); left <= int(area->right); left += FigureStrip::mostColumns) {
            const int right = std::min(int(area->right), left + FigureStrip::mostColumns - 1);
            // The first band of rows is small, since the colour is often found at once.
            constexpr int firstPoints = 256;
            constexpr int growth = 8;
            int rows = 1 + firstPoints / (right - left + 1);
            for (int bottom = int(area->bottom); bottom <= int(area->top); bottom += rows, rows *= growth) {
                m_band =
                    QRect(QPoint(left, bottom), QPoint(right, std::min(int(area->top), bottom + rows - 1)));
                placeProbes();
                if (isFoundByProbes())
                    return true;
            }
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

    FigureStrip stripOf(const Sheet& sheet) const
    {
        return {sheet.figure, m_band.left(), m_band.width(), m_band.top(), m_band.bottom()};
    }

    bool isOwnPoint(int x, int y) const
    {
        const QRgb seen = colourOf(m_own, x, y);
        if (!m_ownColour)
            return qAlpha(seen) > 0;
        return m_way == Way::Sensed ? isSensedOwnColour(seen, *m_ownColour)
                                    : isDrawnOwnColour(seen, *m_ownColour);
    }

    void placeProbes()
    {
        m_probes.clear();
        m_probes.reserve(size_t(m_band.width()) * size_t(m_band.height()));
        if (m_way == Way::Sensed && !m_ownColour) {
            const FigureStrip strip = stripOf(m_own);
            for (int y = m_band.top(); y <= m_band.bottom(); ++y) {
                for (quint64 solid = strip.solidBits(y); solid != 0; solid &= solid - 1)
                    m_probes.emplace_back(m_band.left() + std::countr_zero(solid), y);
            }
            return;
        }
        for (int y = m_band.top(); y <= m_band.bottom(); ++y) {
            for (int x = m_band.left(); x <= m_band.right(); ++x) {
                if (isOwnPoint(x, y))
                    m_probes.emplace_back(x, y);
            }
        }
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
            constexpr QRgb white = qRgb(255, 255, 255);
            if (probe.isClear())
                return isSameColour(white, m_colour);
            probe.addBehind(white, 1);
            return isSameColour(probe.colour(), m_colour);
        });
    }

    bool isFoundWith(const Sheet& layer)
    {
        if (!layer.figure.reach())
            return false;
        const Bounds& reach = *layer.figure.reach();
        const auto first = std::ranges::lower_bound(m_probes, int(reach.bottom), {}, &Probe::y);
        const auto end = std::ranges::upper_bound(m_probes, int(reach.top), {}, &Probe::y);
        // A strip takes as long to make as a row or two of points.
        if (m_way == Way::Drawn || end - first <= 2 * m_band.width())
            return isFoundBetween(first, end, layer.figure,
                                  [&](int x, int y) { return colourOf(layer, x, y); });
        FigureStrip strip = stripOf(layer);
        return isFoundBetween(first, end, layer.figure,
                              [&](int x, int y) { return strip.sensedColourAt(x, y); });
    }

    template <typename Iterator, typename ColourAt>
    bool isFoundBetween(Iterator first, Iterator end, const Figure& figure, ColourAt colourAt)
    {
        const Bounds reach = figure.reach().value_or(Bounds());
        const int left = int(reach.left);
        const int right = int(reach.right);
        const double opacity = figure.effects().opacity();
        const bool isOpaque = opacity == 1;
        auto kept = first;
        for (auto next = first; next != end; ++next) {
            const int x = next->x();
            const QRgb colour = x >= left && x <= right ? colourAt(x, next->y()) : 0;
            if (isOpaque && qAlpha(colour) == 255 && next->isClear()) { // Most points need no blending.
                if (isSameColour(colour, m_colour))
                    return true;
                continue;
            }
            if (colour != 0)
                next->addBehind(colour, opacity);
            if (!next->isCovered())
                *kept++ = *next;
            else if (isSameColour(next->colour(), m_colour))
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
    QRect m_band;                // In stage coordinates, so its top is its lowest row.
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
