#pragma once

#include "blocks/language/block_language.h"

namespace windfall {

// Scratchblocks text that readScripts() turns back into the same blocks. Ids, positions and the values
// hidden under reporters are left out. `comments` are those that belong to no block.
QString writeScripts(const Scripts& scripts, const BlockLanguage& language = BlockLanguage::english(),
                     const Catalogue& catalogue = Catalogue::standard(), const QList<Comment>& comments = {});

QString writeStack(const Stack& stack, const BlockLanguage& language = BlockLanguage::english(),
                   const Catalogue& catalogue = Catalogue::standard());

} // namespace windfall
