#pragma once

#include "sprites/drawing/card_sampler.h"
#include "sprites/drawing/picture.h"
#include "sprites/touching/touching.h"

#include <QSet>

// Touching with no short cut: every point of the area, in the decoded texels of every picture.

namespace windfall::plain {

class Sampler {
public:
    Sampler(const World& world, const Target& target, int detail)
        : m_placement(world.placementOf(target)), m_inverse(m_placement.inverse()), m_effects(target.effects)
    {
        const Picture& picture = world.costumeOf(target).picture();
        m_image = picture.raster(detail)->image();
        m_isSmoothed = picture.isVector() && (m_effects.changeShape() || !m_placement.isPixelAligned());
    }
    explicit Sampler(QImage penLayer)
        : m_placement(Placement::ofStage()), m_inverse(m_placement.inverse()), m_image(std::move(penLayer))
    {
    }

    double opacity() const { return m_effects.opacity(); }

    bool isSolid(double x, double y) const
    {
        const QPointF texel = sensedTexelAt(sensedPlace(x, y));
        const auto isSolidBeside = [&](int right, int down) {
            return texel.x() + right >= 0 && texel.x() + right < m_image.width() && texel.y() + down >= 0
                   && texel.y() + down < m_image.height()
                   && nearest(texel.x() + right, texel.y() + down) != 0;
        };
        return isSolidBeside(0, 0)
               || (m_isSmoothed && (isSolidBeside(1, 0) || isSolidBeside(0, 1) || isSolidBeside(1, 1)));
    }

    QRgb sensedColour(double x, double y) const
    {
        const QPointF place = sensedPlace(x, y);
        const QPointF texel = sensedTexelAt(place);
        return isInside(place) ? m_effects.tint(nearest(texel.x(), texel.y())) : 0;
    }

    QRgb drawnColour(double x, double y) const
    {
        const CardQuad quad(m_placement.pictureToStage() * QTransform::fromScale(1, -1),
                            CardQuad::Surface::Hidden);
        const std::optional<QPointF> place = quad.placeAt(int(x), -int(y) - 1);
        if (!place)
            return 0;
        const CardSampler sampler(m_image.size(),
                                  [this](int column, int row) { return nearest(column, row); });
        const CardPlace at = CardPlace::of(m_effects.distort(*place, m_placement.pictureSize()));
        return m_effects.tint(m_isSmoothed ? sampler.smooth(at) : sampler.nearest(at));
    }

private:
    static bool isInside(QPointF at) { return at.x() >= 0 && at.x() <= 1 && at.y() >= 0 && at.y() <= 1; }

    QPointF sensedPlace(double x, double y) const
    {
        const QPointF place(m_inverse.across(x, y), m_inverse.down(x, y));
        if (!isInside(place) || place.x() == 1 || place.y() == 1)
            return place;
        const QPointF moved = m_effects.distort(place, m_placement.pictureSize());
        return {float(moved.x()), float(moved.y())};
    }

    QPointF sensedTexelAt(QPointF place) const
    {
        return {std::floor(place.x() * (m_image.width() - 1)),
                std::floor(place.y() * (m_image.height() - 1))};
    }

    QRgb nearest(double column, double row) const
    {
        return m_image.isNull() ? 0
                                : m_image.pixel(std::clamp(int(column), 0, m_image.width() - 1),
                                                std::clamp(int(row), 0, m_image.height() - 1));
    }

    Placement m_placement;
    Placement::Inverse m_inverse;
    Effects m_effects;
    QImage m_image;
    bool m_isSmoothed = false;
};

inline Sampler sensed(World& world, const Target& target)
{
    world.noteDrawnAt(target, world.placementOf(target).scale());
    return {world, target, world.sensedDetail(target)};
}

inline Sampler drawn(const World& world, const Target& target)
{
    return {world, target, world.costumeOf(target).picture().detailFor(world.placementOf(target).scale())};
}

// Whether `other` is near enough to count. If so, `area` grows by what it shares with `own`.
inline bool isNear(World& world, Target& other, const Bounds& own, std::optional<Bounds>& area)
{
    if (!other.bubble.text.isEmpty())
        tightBounds(world, other);
    const Placement& placement = world.placementOf(other);
    const Bounds bounds =
        (other.outline.isEmpty() ? placement.bounds() : Bounds::around(placement.onStage(other.outline)))
            .grownToWholePixels();
    if (bounds.meets(own))
        area = area.value_or(bounds.intersected(own)).united(bounds.intersected(own));
    return bounds.meets(own);
}

inline bool touchesSprite(World& world, Target& target, int sprite)
{
    const std::optional<Bounds> own = touchableArea(world, target);
    if (!own || !target.pose.visible)
        return false;
    std::vector<TargetId> ids = world.clonesOf(sprite);
    ids.insert(ids.begin(), world.original(sprite).id);
    std::vector<Sampler> others;
    std::optional<Bounds> area;
    for (const TargetId id : ids) {
        if (Target& other = world.target(id);
            id != target.id && other.pose.visible && isNear(world, other, *own, area))
            others.push_back(sensed(world, other));
    }
    if (!area)
        return false;
    const Sampler self = sensed(world, target);
    for (int y = int(area->bottom); y <= area->top; ++y) {
        for (int x = int(area->left); x <= area->right; ++x) {
            if (self.isSolid(x, y)
                && std::ranges::any_of(others, [&](const Sampler& other) { return other.isSolid(x, y); }))
                return true;
        }
    }
    return false;
}

// The bits of a colour that `touching color` compares.
constexpr QRgb comparedBits = 0xF8F8F0;

inline QRgb blended(const std::vector<Sampler>& frontToBack, bool isDrawn, int x, int y)
{
    std::array<double, 3> sum = {};
    double showing = 1;
    const auto add = [&](QRgb colour, double opacity) {
        sum[0] = std::rint(sum[0] + std::rint(qRed(colour) * opacity) * showing);
        sum[1] = std::rint(sum[1] + std::rint(qGreen(colour) * opacity) * showing);
        sum[2] = std::rint(sum[2] + std::rint(qBlue(colour) * opacity) * showing);
        showing *= 1 - std::rint(qAlpha(colour) * opacity) / 255;
    };
    for (const Sampler& layer : frontToBack)
        add(isDrawn ? layer.drawnColour(x, y) : layer.sensedColour(x, y), layer.opacity());
    add(qRgb(255, 255, 255), 1);
    return qRgb(std::min(int(sum[0]), 255), std::min(int(sum[1]), 255), std::min(int(sum[2]), 255));
}

inline bool isOwnPoint(const Sampler& self, std::optional<QRgb> wanted, bool isDrawn, int x, int y)
{
    if (!wanted)
        return isDrawn ? qAlpha(self.drawnColour(x, y)) > 0 : self.isSolid(x, y);
    const QRgb seen = isDrawn ? self.drawnColour(x, y) : self.sensedColour(x, y);
    const int error =
        std::max({std::abs(qRed(seen) - qRed(*wanted)), std::abs(qGreen(seen) - qGreen(*wanted)),
                  std::abs(qBlue(seen) - qBlue(*wanted))});
    return qAlpha(seen) > 0 && (isDrawn ? error <= 2 : ((seen ^ *wanted) & 0xFCFCFC) == 0);
}

// The compared bits of every colour that the target touches. White is looked for in a wider area.
inline QSet<QRgb> touchedColours(World& world, Target& target, std::optional<QRgb> ownColour, bool seeksWhite)
{
    const std::optional<Bounds> own = touchableArea(world, target);
    if (!own)
        return {};
    std::optional<Bounds> area = seeksWhite ? own : std::nullopt;
    std::vector<Sampler> sensedLayers;
    std::vector<Sampler> drawnLayers;
    std::vector<const Target*> layers = world.backToFront();
    std::ranges::reverse(layers);
    for (const Target* layer : layers) {
        if (layer->isStage() && !world.penLayer().image().isNull()) {
            area = own;
            sensedLayers.emplace_back(world.penLayer().image());
            drawnLayers.emplace_back(world.penLayer().image());
        }
        if (layer != &target && layer->pose.visible && isNear(world, world.target(layer->id), *own, area)) {
            sensedLayers.push_back(sensed(world, *layer));
            drawnLayers.push_back(drawn(world, *layer));
        }
    }
    if (!area)
        return {};
    const std::array selves = {sensed(world, target), drawn(world, target)};
    QSet<QRgb> colours;
    for (int y = int(area->bottom); y <= area->top; ++y) {
        const bool isDrawn = (y - area->bottom) * area->width() * double(sensedLayers.size() + 1) >= 40'000;
        for (int x = int(area->left); x <= area->right; ++x) {
            if (!(isDrawn && (x == area->right || y == area->top))
                && isOwnPoint(selves[isDrawn], ownColour, isDrawn, x, y))
                colours.insert(blended(isDrawn ? drawnLayers : sensedLayers, isDrawn, x, y) & comparedBits);
        }
    }
    return colours;
}

} // namespace windfall::plain
