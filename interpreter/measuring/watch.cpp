#include "interpreter/measuring/watch.h"

#include <QCoreApplication>

namespace windfall {
namespace {

struct WatchText {
    Q_DECLARE_TR_FUNCTIONS(Watch)
};

constexpr QStringView stageWatchName = u"Stage";
constexpr QStringView measuredPrefix = u"measured ";

const char* quantityName(Quantity quantity)
{
    constexpr std::array names = {QT_TRANSLATE_NOOP("Watch", "x"),
                                  QT_TRANSLATE_NOOP("Watch", "y"),
                                  QT_TRANSLATE_NOOP("Watch", "x velocity"),
                                  QT_TRANSLATE_NOOP("Watch", "y velocity"),
                                  QT_TRANSLATE_NOOP("Watch", "speed"),
                                  QT_TRANSLATE_NOOP("Watch", "x acceleration"),
                                  QT_TRANSLATE_NOOP("Watch", "y acceleration"),
                                  QT_TRANSLATE_NOOP("Watch", "acceleration"),
                                  ""};
    return names.at(size_t(quantity));
}

QString ownerNameOf(const Sprite& sprite)
{
    return sprite.isStage ? stageWatchName.toString() : sprite.name;
}

QString nameWithinSprite(const Watch& watch)
{
    return watch.quantity == Quantity::Variable ? watch.variableName : quantityName(watch.quantity);
}

std::optional<Watch> findInSprite(const Sprite& sprite, const QString& name, Qt::CaseSensitivity cases)
{
    for (const Variable& variable : sprite.variables) {
        if (variable.name.compare(name, cases) == 0)
            return Watch::ofVariable(sprite, variable);
    }
    const QString bare = name.startsWith(measuredPrefix, cases) ? name.mid(measuredPrefix.size()) : name;
    for (const Quantity quantity : motionQuantities) {
        if (!sprite.isStage && bare.compare(QLatin1String(quantityName(quantity)), cases) == 0)
            return Watch::ofMotion(sprite, quantity);
    }
    return std::nullopt;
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
    for (const Watch& watch : watchesOf(*owners.first()))
        choices.append(nameWithinSprite(watch));
    if (choices.isEmpty())
        return {
            WatchText::tr("Cannot watch \"%1\". This project has no variables for all sprites.").arg(name)};
    return {WatchText::tr("Cannot watch \"%1\". After \"%2.\" you can write %3.")
                .arg(name, ownerNameOf(*owners.first()), quotedChoices(choices))};
}

} // namespace

QString quantityLabel(Quantity quantity)
{
    return WatchText::tr(quantityName(quantity));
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

bool Watch::operator==(const Watch& other) const
{
    return quantity == other.quantity && hasSameOwnerAs(other) && variableId == other.variableId;
}

bool Watch::isNamesakeOf(const Watch& other) const
{
    return quantity == other.quantity && spriteName == other.spriteName && variableName == other.variableName
           && clone == other.clone;
}

std::optional<Watch> Watch::in(const Project& project) const
{
    const Sprite* owner = project.sprite(sprite);
    if (!owner)
        owner = spriteName.isEmpty() ? &project.stage() : project.spriteNamed(spriteName);
    if (!owner)
        return std::nullopt;
    if (quantity != Quantity::Variable)
        return owner->isStage ? std::nullopt : std::optional(ofMotion(*owner, quantity, clone));
    for (const Variable& variable : owner->variables) {
        if (owner->id == sprite ? variable.id == variableId : variable.name == variableName)
            return ofVariable(*owner, variable, clone);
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

QString Watch::label() const
{
    const QString what = quantity == Quantity::Variable ? variableName : quantityLabel(quantity);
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

Result<Watch> findWatch(const Project& project, const QString& name)
{
    for (const auto cases : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Sprite* sprite : spritesBeginning(project, name, cases)) {
            const QString rest = name.mid(ownerNameOf(*sprite).size() + 1);
            // A sprite's scripts see the stage's variables too.
            for (const Sprite* owner : {sprite, &project.stage()}) {
                if (const std::optional<Watch> watch = findInSprite(*owner, rest, cases))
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
