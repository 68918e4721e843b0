#pragma once

#include "blocks/catalogue.h"
#include "sprites/model/scope.h"

// Finding and changing the places where blocks name things.

namespace windfall {

// Changes the fields that `matches` picks, whether they are a block's own or in a shadow.
void changeFields(Scripts& scripts, const std::function<bool(const Field&)>& matches,
                  const std::function<void(Field&)>& change);

// Whether the field, which may be in any sprite, means this variable, list or message.
bool mentions(const Field& field, const Name& name);

// The variable of `owner` that an `of` block reads, which it knows by name alone. None for any other
// block, for a built-in property, and where a reporter picks the sprite.
std::optional<QString> variableReadBy(const Block& block, const Sprite& owner);
// `newNames` are by the old ones.
void renameReadVariables(Scripts& scripts, const Sprite& owner, const QHash<QString, QString>& newNames);

// For a sprite, costume, backdrop or sound.
void renameInMenus(Scripts& scripts, const Catalogue& catalogue, MenuSource source, const QString& from,
                   const QString& to);

} // namespace windfall
