#pragma once

#include "app/features/assets/tile_view.h"

namespace windfall {

QImage soundPicture(const QByteArray& bytes, QSize box);
AssetTile soundTile(const Sound& sound);

} // namespace windfall
