#pragma once

#include "blocks/catalogue.h"

// The categories of the standard catalogue. Each has a file of its own in this folder.

namespace windfall::rows {

constexpr quint32 extensionColour = 0x0FBD8C;

Category motionCategory();
Category looksCategory();
Category soundCategory();
Category eventsCategory();
Category controlCategory();
Category sensingCategory();
Category operatorsCategory();
Category variablesCategory();
Category listsCategory();
Category myBlocksCategory();
Category penCategory();
Category musicCategory();
Category makeyMakeyCategory();

} // namespace windfall::rows
