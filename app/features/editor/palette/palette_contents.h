#pragma once

#include "blocks/language/block_language.h"
#include "sprites/model/project.h"

namespace windfall {

struct PaletteEntry {
    enum class Kind { Heading, Note, MakeVariable, MakeList, MakeBlock, Block };

    Kind kind = Kind::Block;
    QString text;     // Of a heading, note or button.
    QString category; // Of a heading.
    Block block;      // Its id stays the same for as long as the entry exists.
    bool startsGroup = false;
    bool isMonitorable = false;
};

// Lists are shown under Variables, and an extension only if it is one of `extensions`.
QList<const Category*> paletteCategories(const Catalogue& catalogue, const QStringList& extensions);

// What the palette offers to this sprite, from the top. Menus start with the project's own names, and
// `go to x: y:` with where `pose` is.
QList<PaletteEntry> paletteEntries(const Project& project, const Sprite& sprite, const Pose& pose,
                                   const Catalogue& catalogue, const BlockLanguage& language,
                                   const QStringList& extensions);

// Whether paletteEntries() would give this sprite the same in both, for one pose. It is far quicker to ask.
bool offerTheSame(const Project& left, const Project& right, const SpriteId& sprite);

} // namespace windfall
