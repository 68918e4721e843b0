#pragma once

#include "app/features/assets/tile_view.h"

namespace windfall {

AssetTile costumeTile(const Costume& costume);
// In the costume that it wears.
AssetTile spriteTile(const Sprite& sprite);

} // namespace windfall
