#pragma once

#include "blocks/notation/reader.h"
#include "projects/files/parcel.h"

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
    QList<Sound> sounds;
    QStringList extensions;
    TextNotices notices;

    // Adds the variables, lists, messages, sounds and extensions.
    void addNamesTo(Project& project, const SpriteId& sprite) const;
    // Adds those, the scripts and the comments.
    void addTo(Project& project, const SpriteId& sprite) const;
};

// Reads scratchblocks text for a sprite of the project, or for its stage.
Paste pasteText(const Project& project, const SpriteId& sprite, QStringView text,
                const Catalogue& catalogue = Catalogue::standard());

// Fits a copy of a script's parcel; that script comes first. A variable or list that is made for it starts
// with the value that it had, and is for one sprite if it was.
Paste pasteScript(const Project& project, const SpriteId& sprite, const Parcel& parcel,
                  const Catalogue& catalogue = Catalogue::standard());

// All that the scripts of this sprite can name.
KnownNames knownNames(const Project& project, const Sprite& sprite);

} // namespace windfall
