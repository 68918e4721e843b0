#include "sprites/model/project.h"

#include <array>

namespace windfall {
namespace {

constexpr std::array<QStringView, 3> rotationStyleNames = {u"all around", u"left-right", u"don't rotate"};

} // namespace

QString rotationStyleName(RotationStyle style)
{
    return rotationStyleNames.at(size_t(style)).toString();
}

std::optional<RotationStyle> rotationStyleNamed(QStringView name)
{
    const auto* found = std::ranges::find(rotationStyleNames, name);
    if (found == rotationStyleNames.end())
        return std::nullopt;
    return RotationStyle(found - rotationStyleNames.begin());
}

int Project::indexOf(const SpriteId& id) const
{
    const auto found = std::ranges::find(sprites, id, &Sprite::id);
    return found == sprites.end() ? -1 : int(found - sprites.begin());
}

const Sprite* Project::sprite(const SpriteId& id) const
{
    const int index = indexOf(id);
    return index < 0 ? nullptr : &sprites[index];
}

Sprite* Project::sprite(const SpriteId& id)
{
    const int index = indexOf(id);
    return index < 0 ? nullptr : &sprites[index];
}

const Sprite* Project::spriteNamed(const QString& name) const
{
    for (const Sprite& sprite : sprites) {
        if (!sprite.isStage && sprite.name == name)
            return &sprite;
    }
    return nullptr;
}

} // namespace windfall
