#pragma once

#include "blocks/notation/reader.h"
#include "sprites/model/project.h"

namespace windfall {

// Blocks that are ready for a sprite, and what the project must gain for them to work.
// Nothing is changed until addTo(), so an editor can make one undo step of it all.
struct Paste {
    // In a column from (0, 0), with fresh ids: move them with movePositions() of blocks/notation/tidy.h.
    // Empty definitions of missing custom blocks come last.
    Scripts scripts;
    QList<Comment> comments;
    QList<Variable> stageVariables;
    QList<Variable> spriteVariables;
    QList<List> stageLists;
    QList<List> spriteLists;
    QList<Message> messages;
    QStringList extensions;
    TextNotices notices;

    // Adds the variables, lists, messages and extensions.
    void addNamesTo(Project& project, const SpriteId& sprite) const;
    // Adds those, the scripts and the comments.
    void addTo(Project& project, const SpriteId& sprite) const;
};

// Reads scratchblocks text for a sprite of the project, or for its stage.
Paste pasteText(const Project& project, const SpriteId& sprite, QStringView text,
                const Catalogue& catalogue = Catalogue::standard());

// Fits a copy of blocks; it is the first of the scripts. `origin` is the project's sprite that they come
// from: a variable that is made for one of its own starts with the same value.
Paste pasteStack(const Project& project, const SpriteId& sprite, const Stack& stack,
                 const Sprite* origin = nullptr, const Catalogue& catalogue = Catalogue::standard());

// All that the scripts of this sprite can name.
KnownNames knownNames(const Project& project, const Sprite& sprite);

} // namespace windfall
