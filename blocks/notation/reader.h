#pragma once

#include "blocks/catalogue.h"
#include "blocks/notation/notice.h"

#include <QStringList>

namespace windfall {

// What already exists where the scripts are going. It settles doubts, such as whether `(score)` is a list.
struct KnownNames {
    QStringList variables;
    QStringList lists;
    QList<Procedure> procedures;
    // Where one of these is given, a name that is not in it gets a notice.
    std::optional<QStringList> sprites;
    std::optional<QStringList> costumes;
    std::optional<QStringList> backdrops;
    std::optional<QStringList> sounds;
    // Whether "ground" is taken for the sprite "Ground". Scratch itself would find no sprite.
    bool mendsCase = true;
};

struct Reading {
    Scripts scripts;         // In a column from (0, 0). Variables, lists and messages have no ids yet.
    QList<Comment> comments; // Those on lines of their own.
    TextNotices notices;     // By line.
};

// Reads scratchblocks text in any mix of the block languages (see docs/notation.md). It cannot fail:
// what it does not understand becomes a marked block (unread.h) and a notice.
Reading readScripts(QStringView text, const Catalogue& catalogue = Catalogue::standard(),
                    const KnownNames& known = {}, int firstLine = 1);

} // namespace windfall
