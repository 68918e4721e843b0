#pragma once

#include "blocks/result.h"
#include "sprites/model/project.h"

#include <array>

namespace windfall {

enum class Quantity {
    X,
    Y,
    XVelocity,
    YVelocity,
    Speed,
    XAcceleration,
    YAcceleration,
    Acceleration, // Its size, whatever its direction.
    KineticEnergy,
    PotentialEnergy,
    TotalEnergy,
    Distance, // To another sprite.
    Variable,
    List,
};

// What can be measured from any sprite's motion.
inline constexpr std::array motionQuantities = {Quantity::X,
                                                Quantity::Y,
                                                Quantity::XVelocity,
                                                Quantity::YVelocity,
                                                Quantity::Speed,
                                                Quantity::XAcceleration,
                                                Quantity::YAcceleration,
                                                Quantity::Acceleration};

inline constexpr std::array energyQuantities = {Quantity::KineticEnergy, Quantity::PotentialEnergy,
                                                Quantity::TotalEnergy};

// As in files and on the command line.
QLatin1String quantityName(Quantity quantity);

// One thing to measure, of a sprite, a clone or the stage. The ids find it in its own project,
// through any renaming. The names find its like in another project.
struct Watch {
    SpriteId sprite;
    Quantity quantity = Quantity::Y;
    QString variableId; // These two are a list's too.
    QString spriteName; // Empty for the stage.
    QString variableName;
    int clone = 0;        // See Target::cloneNumber.
    SpriteId otherSprite; // What a distance is to.
    QString otherName;

    static Watch ofMotion(const Sprite& sprite, Quantity quantity, int clone = 0);
    static Watch ofVariable(const Sprite& owner, const Variable& variable, int clone = 0);
    static Watch ofList(const Sprite& owner, const List& list, int clone = 0);

    // From where a sprite is, as against kept by its scripts.
    bool isMeasured() const { return quantity != Quantity::Variable && quantity != Quantity::List; }
    bool needsGravity() const
    {
        return quantity == Quantity::PotentialEnergy || quantity == Quantity::TotalEnergy;
    }
    bool operator==(const Watch& other) const;
    bool isNamesakeOf(const Watch& other) const;
    // Another quantity of the same sprite's motion.
    Watch with(Quantity other) const { return {sprite, other, {}, spriteName, {}, clone}; }
    Watch distanceTo(const Watch& other) const;
    // The x of the sprite that a distance is to.
    Watch farEnd() const { return {otherSprite, Quantity::X, {}, otherName}; }
    bool hasSameOwnerAs(const Watch& other) const { return sprite == other.sprite && clone == other.clone; }
    // The same thing or else its namesake, with the ids and names that it has in `project`.
    std::optional<Watch> in(const Project& project) const;

    // As on the command line: "Player.y velocity".
    QString name() const;
    // "Player" or "Planet (clone 2)". Empty for the stage.
    QString ownerLabel() const;
    // "y velocity", in the interface's language.
    QString shortLabel() const;
    // For a legend: "Player: y velocity".
    QString label() const;
};

// The sprite's motion, and its or the stage's variables.
QList<Watch> watchesOf(const Sprite& sprite, int clone = 0);
QList<Watch> energiesOf(const Sprite& sprite, int clone = 0);
QList<Watch> distancesFrom(const Sprite& sprite, const Project& project, int clone = 0);
QList<Watch> listsOf(const Sprite& sprite, int clone = 0);

// Reads SPRITE.NAME, where SPRITE may be "Stage" and NAME is a variable or a quantity such as "y velocity" or
// "distance to Moon". A variable of exactly that name comes first; "measured speed" is the quantity even
// then.
Result<Watch> findWatch(const Project& project, const QString& name);
Result<QList<Watch>> findWatches(const Project& project, const QStringList& names);

} // namespace windfall
