#include "app/features/assets/asset_tiles.h"

#include "sprites/drawing/picture.h"

namespace windfall {

AssetTile costumeTile(const Costume& costume)
{
    const auto picture = [costume](QSize box) {
        // A dot is not blown up to fill the tile.
        constexpr double mostEnlargement = 4;
        return costume.picture().thumbnail(
            box.boundedTo((costume.picture().size() * mostEnlargement).toSize()));
    };
    return {.name = costume.name(), .pictureKey = costume.pictureKey(), .picture = picture};
}

AssetTile spriteTile(const Sprite& sprite)
{
    AssetTile tile = costumeTile(sprite.costumes[sprite.pose.costume]);
    tile.name = sprite.name;
    return tile;
}

} // namespace windfall
