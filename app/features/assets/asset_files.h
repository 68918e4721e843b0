#pragma once

#include "sprites/model/asset.h"

class QWidget;

namespace windfall {

// Asks where, suggesting `name`, and writes the asset's bytes as they are. It does not block.
void exportAsset(QWidget* parent, const QString& name, const Asset& asset);

} // namespace windfall
