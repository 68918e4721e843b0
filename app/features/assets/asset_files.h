#pragma once

#include "sprites/model/asset.h"

#include <QStringList>

class QMimeData;
class QWidget;

namespace windfall {

// Asks where, suggesting `name`, and writes the asset's bytes as they are. It does not block.
void exportAsset(QWidget* parent, const QString& name, const Asset& asset);

// Of a drop or the clipboard. Addresses on the web are left out.
QStringList localFilesIn(const QMimeData& data);

} // namespace windfall
