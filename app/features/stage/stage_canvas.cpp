#include "app/features/stage/stage_canvas.h"

#include "sprites/drawing/stage_painter.h"

namespace windfall {

bool StageCanvas::Look::operator==(const Look& other) const
{
    for (int effect = 0; effect <= int(Effect::Ghost); ++effect) {
        if (effects.amount(Effect(effect)) != other.effects.amount(Effect(effect)))
            return false;
    }
    return picture == other.picture && pose == other.pose && bubble == other.bubble
           && isThought == other.isThought;
}

bool StageCanvas::follow(const World& world)
{
    std::vector<Look> looks;
    looks.reserve(world.layers().drawOrder().size() + 1);
    const auto add = [&](const Target& target, const Bubble& bubble) {
        looks.push_back(
            {&world.costumeOf(target).picture(), target.pose, target.effects, bubble.text, bubble.isThought});
    };
    add(world.stage(), {});
    for (const Layers::Layer& layer : world.layers().drawOrder()) {
        if (const Target& target = world.target(layer.target); target.pose.visible)
            add(target, layer.isBubble ? target.bubble : Bubble());
    }
    const qint64 penKey = world.penLayer().image().cacheKey();
    m_isStale = m_isStale || penKey != m_penKey || looks != m_looks;
    m_penKey = penKey;
    m_looks = std::move(looks);
    return m_isStale;
}

const QImage& StageCanvas::picture(const World& world, QSize pixels)
{
    if (m_image.size() != pixels) {
        m_image = QImage(pixels, QImage::Format_RGB32);
        m_isStale = true;
    }
    if (std::exchange(m_isStale, false) && !m_image.isNull())
        paintStage(world, m_image);
    return m_image;
}

} // namespace windfall
