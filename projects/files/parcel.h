#pragma once

#include "blocks/result.h"
#include "sprites/model/project.h"

namespace windfall {

// A script, sprite, costume or sound on its way to another sprite or project, with all that it needs.
struct Parcel {
    enum class Kind { Script, Sprite, Costume, Sound };

    Kind kind = Kind::Script;
    // A stage with what is for all sprites, and one sprite. The thing itself is that sprite, or else the
    // first of its scripts, costumes or sounds.
    Project project;

    const Sprite& sprite() const { return project.sprites.last(); }
    const Stack& stack() const { return sprite().scripts.first().blocks; }
};

// With the definitions that the stack calls, and the variables, lists, messages and sounds that these name.
Parcel scriptParcel(const Project& project, const SpriteId& sprite, const Stack& stack);
Parcel spriteParcel(const Project& project, const SpriteId& sprite);
Parcel costumeParcel(const Costume& costume);
Parcel soundParcel(const Sound& sound);

// Those of the sprite's sounds that the scripts name.
QList<Sound> soundsNamedIn(const Scripts& scripts, const Sprite& sprite);

// Puts a copy last in the list and in front. The variables and lists that are made for it keep their values.
SpriteId addSpriteFrom(const Parcel& parcel, Project& project);

// An .sb3, which Scratch can open too.
Result<QByteArray> writeParcel(const Parcel& parcel);
Result<Parcel> readParcel(const QByteArray& bytes);

} // namespace windfall
