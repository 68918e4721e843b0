#include "sprites/model/reserved_names.h"

#include "sprites/model/name_pool.h"

#include <span>

namespace windfall {
namespace {

using ReservedNames = std::span<const QStringView>;

constexpr QStringView reservedForSprites[] = {stageMenuValue, u"_mouse_", u"_edge_", u"_myself_",
                                              u"_random_"};
constexpr QStringView reservedForCostumes[] = {u"next costume", u"previous costume"};
constexpr QStringView reservedForBackdrops[] = {u"next backdrop", u"previous backdrop", u"random backdrop"};
constexpr QStringView propertiesOfSprites[] = {u"x position",   u"y position", u"direction", u"costume #",
                                               u"costume name", u"size",       u"volume"};
constexpr QStringView propertiesOfStage[] = {u"backdrop #", u"background #", u"backdrop name", u"volume"};

template <typename Thing, typename NameOf>
QString unusedNameAmong(const QList<Thing>& things, NameOf nameOf, ReservedNames reserved,
                        const QString& wanted, qsizetype renamed)
{
    NamePool names;
    for (const QStringView name : reserved)
        names.add(name.toString());
    for (qsizetype index = 0; index < things.size(); ++index) {
        if (index != renamed)
            names.add(std::invoke(nameOf, things[index]));
    }
    return names.take(wanted);
}

} // namespace

bool isBuiltInProperty(const Sprite& owner, const QString& name)
{
    const ReservedNames properties = owner.isStage ? ReservedNames(propertiesOfStage) : propertiesOfSprites;
    return std::ranges::find(properties, QStringView(name)) != properties.end();
}

QString unusedSpriteName(const Project& project, const QString& wanted, qsizetype renamed)
{
    return unusedNameAmong(project.sprites, &Sprite::name, reservedForSprites, wanted, renamed);
}

QString unusedCostumeName(const Sprite& sprite, const QString& wanted, qsizetype renamed)
{
    const ReservedNames reserved = sprite.isStage ? ReservedNames(reservedForBackdrops) : reservedForCostumes;
    return unusedNameAmong(sprite.costumes, &Costume::name, reserved, wanted, renamed);
}

QString unusedSoundName(const Sprite& sprite, const QString& wanted, qsizetype renamed)
{
    return unusedNameAmong(sprite.sounds, &Sound::name, {}, wanted, renamed);
}

} // namespace windfall
