#pragma once

#include "blocks/edits/anatomy.h"
#include "blocks/language/block_language.h"
#include "sprites/model/project.h"

namespace windfall {

struct Choice {
    QString value;
    QString label;
    QString id; // Of a variable, list or message.
};

// What a block's menu offers in this sprite: its fixed items and the project's own names.
QList<Choice> choicesFor(const Project& project, const Sprite& sprite, const BlockLanguage& language,
                         const Block& block, const Argument& argument);

// Sets a menu's value. An `of` block that is pointed at another sprite keeps a property that it has.
void applyChoice(const Project& project, const Sprite& sprite, const Catalogue& catalogue, Block& block,
                 const Argument& argument, const Choice& choice);

} // namespace windfall
