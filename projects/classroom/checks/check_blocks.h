#pragma once

#include "blocks/catalogue.h"

namespace windfall {

inline constexpr QLatin1String checkCategoryId("checks");
inline constexpr QLatin1String checkHatOpcode("checks_check");
inline constexpr QLatin1String conditionHatOpcode("checks_condition");
inline constexpr QLatin1String hintUnlessOpcode("checks_hintUnless");
inline constexpr QLatin1String spriteMenuOpcode("checks_menu_sprite");

// The standard blocks and the category Checks, which only an exercise's author sees.
const Catalogue& checkCatalogue();

} // namespace windfall
