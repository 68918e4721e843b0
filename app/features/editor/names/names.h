#pragma once

#include "blocks/edits/anatomy.h"
#include "sprites/model/scope.h"

// The variables, lists and messages that blocks name. Call the changing functions inside Document::edit().

namespace windfall {

struct BlockRef {
    SpriteId sprite;
    BlockId block;

    bool operator==(const BlockRef&) const = default;
};

std::optional<NameKind> nameKindOf(MenuSource source);

// Those that the sprite's scripts can use, by the alphabet.
QList<Name> namesFor(const Project& project, const Sprite& sprite, NameKind kind);
// The first variable, list or message among the block's own values.
std::optional<Name> nameIn(const Project& project, const Sprite& sprite, const Block& block);

// Whether `owner` could have another of this name without any sprite seeing two.
bool isNameFree(const Project& project, NameKind kind, const SpriteId& owner, const QString& text);
// With the `of` blocks that read a variable.
QList<BlockRef> usesOf(const Project& project, const Name& name);
// Whether an `of` block reads the variable, and would take `text` for a built-in property.
bool wouldBeHiddenAs(const Project& project, const Name& name, const QString& text);

// The sprites whose blocks would lose it, or that have another of its name, if it belonged to `newOwner`.
QList<SpriteId> spritesAgainstMoving(const Project& project, const Name& name, const SpriteId& newOwner);
// Between one sprite and the stage, with its value and its monitor.
void moveName(Project& project, const Name& name, const SpriteId& newOwner);

// Also deletes the blocks that use it, and its monitor.
void deleteName(Project& project, const Name& name);

// Gives the project the messages and extensions that new blocks need, and the blocks their messages' ids.
void adoptBlocks(Project& project, const Catalogue& catalogue, Stack& stack);

// Whether the stage shows a reporter's value, and making it so.
bool isMonitored(const QList<Monitor>& monitors, const Sprite& sprite, const Block& reporter);
void setMonitored(Project& project, const SpriteId& sprite, const Block& reporter, bool shown);

Block makeNameReporter(const Name& name);

} // namespace windfall
