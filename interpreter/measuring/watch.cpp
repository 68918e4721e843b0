#include "interpreter/measuring/watch.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct WatchText {
    Q_DECLARE_TR_FUNCTIONS(Watch)
};

constexpr QStringView stageWatchName = u"Stage";
constexpr QStringView measuredPrefix = u"measured ";

constexpr QStringView distancePrefix = u"distance to ";

QString ownerNameOf(const Sprite& sprite)
{
    return sprite.isStage ? stageWatchName.toString() : sprite.name;
}

QString nameWithinSprite(const Watch& watch)
{
    if (watch.quantity == Quantity::Distance)
        return distancePrefix.toString() + watch.otherName;
    return watch.isMeasured() ? quantityName(watch.quantity) : watch.variableName;
}

std::optional<Watch> findInSprite(const Project& project, const Sprite& sprite, const QString& name,
                                  Qt::CaseSensitivity cases)
{
    for (const Variable& variable : sprite.variables) {
        if (variable.name.compare(name, cases) == 0)
            return Watch::ofVariable(sprite, variable);
    }
    const QString bare = name.startsWith(measuredPrefix, cases) ? name.mid(measuredPrefix.size()) : name;
    for (const Watch& watch : watchesOf(sprite) + energiesOf(sprite) + distancesFrom(sprite, project)) {
        if (watch.isMeasured() && bare.compare(nameWithinSprite(watch), cases) == 0)
            return watch;
    }
    return std::nullopt;
}

const Sprite* spriteOrNamesake(const Project& project, const SpriteId& id, const QString& name)
{
    if (const Sprite* same = project.sprite(id))
        return same;
    return name.isEmpty() ? &project.stage() : project.spriteNamed(name);
}

// Names may hold dots, so several sprites can fit. The longest name is first, and the stage is last.
QList<const Sprite*> spritesBeginning(const Project& project, const QString& name, Qt::CaseSensitivity cases)
{
    QList<const Sprite*> sprites;
    for (const Sprite& sprite : project.sprites) {
        if (name.startsWith(ownerNameOf(sprite) + u'.', cases))
            sprites.append(&sprite);
    }
    std::ranges::stable_sort(sprites, std::greater(),
                             [](const Sprite* sprite) { return sprite->isStage ? -1 : sprite->name.size(); });
    return sprites;
}

QString quotedChoices(const QStringList& choices)
{
    constexpr qsizetype mostChoices = 40;
    const QString shown = u'"' + choices.mid(0, mostChoices).join(u"\", \"") + u'"';
    return choices.size() > mostChoices ? shown + QStringLiteral(", …") : shown;
}

Error missingWatch(const Project& project, const QString& name)
{
    const QList<const Sprite*> owners = spritesBeginning(project, name, Qt::CaseInsensitive);
    QStringList choices;
    if (owners.isEmpty()) {
        for (const Sprite& sprite : project.sprites)
            choices.append(ownerNameOf(sprite));
        return {WatchText::tr("Cannot watch \"%1\". Begin with a sprite's name and a dot, as in Player.y. "
                              "This project has %2.")
                    .arg(name, quotedChoices(choices))};
    }
    for (const Watch& watch :
         watchesOf(*owners.first()) + energiesOf(*owners.first()) + distancesFrom(*owners.first(), project))
        choices.append(nameWithinSprite(watch));
    if (choices.isEmpty())
        return {
            WatchText::tr("Cannot watch \"%1\". This project has no variables for all sprites.").arg(name)};
    return {WatchText::tr("Cannot watch \"%1\". After \"%2.\" you can write %3.")
                .arg(name, ownerNameOf(*owners.first()), quotedChoices(choices))};
}

} // namespace

QLatin1String quantityName(Quantity quantity)
{
    constexpr std::array names = {QT_TRANSLATE_NOOP("Watch", "x"),
                                  QT_TRANSLATE_NOOP("Watch", "y"),
                                  QT_TRANSLATE_NOOP("Watch", "x velocity"),
                                  QT_TRANSLATE_NOOP("Watch", "y velocity"),
                                  QT_TRANSLATE_NOOP("Watch", "speed"),
                                  QT_TRANSLATE_NOOP("Watch", "x acceleration"),
                                  QT_TRANSLATE_NOOP("Watch", "y acceleration"),
                                  QT_TRANSLATE_NOOP("Watch", "acceleration"),
                                  QT_TRANSLATE_NOOP("Watch", "kinetic energy"),
                                  QT_TRANSLATE_NOOP("Watch", "potential energy"),
                                  QT_TRANSLATE_NOOP("Watch", "total energy"),
                                  "distance",
                                  "variable",
                                  "list"};
    return QLatin1String(names.at(size_t(quantity)));
}

Watch Watch::ofMotion(const Sprite& sprite, Quantity quantity, int clone)
{
    return {sprite.id, quantity, {}, sprite.name, {}, clone};
}

Watch Watch::ofVariable(const Sprite& owner, const Variable& variable, int clone)
{
    return {owner.id, Quantity::Variable, variable.id, owner.isStage ? QString() : owner.name, variable.name,
            clone};
}

Watch Watch::ofList(const Sprite& owner, const List& list, int clone)
{
    return {owner.id, Quantity::List, list.id, owner.isStage ? QString() : owner.name, list.name, clone};
}

Watch Watch::distanceTo(const Watch& other) const
{
    return {sprite, Quantity::Distance, {}, spriteName, {}, clone, other.sprite, other.spriteName};
}

bool Watch::operator==(const Watch& other) const
{
    return quantity == other.quantity && hasSameOwnerAs(other) && variableId == other.variableId
           && otherSprite == other.otherSprite;
}

bool Watch::isNamesakeOf(const Watch& other) const
{
    return quantity == other.quantity && spriteName == other.spriteName && variableName == other.variableName
           && clone == other.clone && otherName == other.otherName;
}

std::optional<Watch> Watch::in(const Project& project) const
{
    const Sprite* owner = spriteOrNamesake(project, sprite, spriteName);
    if (!owner || (isMeasured() && owner->isStage))
        return std::nullopt;
    if (quantity == Quantity::Distance) {
        const std::optional<Watch> other = farEnd().in(project);
        return other ? std::optional(ofMotion(*owner, quantity, clone).distanceTo(*other)) : std::nullopt;
    }
    if (isMeasured())
        return ofMotion(*owner, quantity, clone);
    for (const Watch& watch :
         quantity == Quantity::List ? listsOf(*owner, clone) : watchesOf(*owner, clone)) {
        if (!watch.isMeasured()
            && (owner->id == sprite ? watch.variableId == variableId : watch.variableName == variableName))
            return watch;
    }
    return std::nullopt;
}

QString Watch::name() const
{
    return (spriteName.isEmpty() ? stageWatchName.toString() : ownerLabel()) + u'.' + nameWithinSprite(*this);
}

QString Watch::ownerLabel() const
{
    return clone == 0 ? spriteName : WatchText::tr("%1 (clone %2)").arg(spriteName, QString::number(clone));
}

QString Watch::shortLabel() const
{
    if (quantity == Quantity::Distance)
        return WatchText::tr("distance to %1").arg(otherName);
    return isMeasured() ? WatchText::tr(quantityName(quantity).data()) : variableName;
}

QString Watch::label() const
{
    const QString what = shortLabel();
    //: A sprite's name, then one of its variables or something measured from it.
    return spriteName.isEmpty() ? what : WatchText::tr("%1: %2").arg(ownerLabel(), what);
}

QList<Watch> watchesOf(const Sprite& sprite, int clone)
{
    QList<Watch> watches;
    if (!sprite.isStage) {
        for (const Quantity quantity : motionQuantities)
            watches.append(Watch::ofMotion(sprite, quantity, clone));
    }
    for (const Variable& variable : sprite.variables)
        watches.append(Watch::ofVariable(sprite, variable, clone));
    return watches;
}

QList<Watch> energiesOf(const Sprite& sprite, int clone)
{
    if (sprite.isStage)
        return {};
    QList<Watch> watches;
    for (const Quantity quantity : energyQuantities)
        watches.append(Watch::ofMotion(sprite, quantity, clone));
    return watches;
}

QList<Watch> distancesFrom(const Sprite& sprite, const Project& project, int clone)
{
    QList<Watch> watches;
    for (const Sprite& other : project.sprites) {
        if (!sprite.isStage && !other.isStage && (other.id != sprite.id || clone > 0))
            watches.append(
                Watch::ofMotion(sprite, Quantity::X, clone).distanceTo(Watch::ofMotion(other, Quantity::X)));
    }
    return watches;
}

QList<Watch> listsOf(const Sprite& sprite, int clone)
{
    QList<Watch> watches;
    for (const List& list : sprite.lists)
        watches.append(Watch::ofList(sprite, list, clone));
    return watches;
}

Result<Watch> findWatch(const Project& project, const QString& name)
{
    for (const auto cases : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Sprite* sprite : spritesBeginning(project, name, cases)) {
            const QString rest = name.mid(ownerNameOf(*sprite).size() + 1);
            // A sprite's scripts see the stage's variables too.
            for (const Sprite* owner : {sprite, &project.stage()}) {
                if (const std::optional<Watch> watch = findInSprite(project, *owner, rest, cases))
                    return *watch;
            }
        }
    }
    return missingWatch(project, name);
}

Result<QList<Watch>> findWatches(const Project& project, const QStringList& names)
{
    QList<Watch> watches;
    for (const QString& name : names) {
        const Result<Watch> watch = findWatch(project, name);
        if (!watch)
            return watch.error();
        watches.append(*watch);
    }
    return watches;
}

} // namespace windfall
