#pragma once

#include "app/platform/file_picker.h"
#include "blocks/result.h"
#include "sprites/model/asset.h"

#include <QList>

class QMimeData;

// Making costumes out of bitmap and SVG files, known by their content and not by their ending.
// As in Scratch, a bitmap is fitted to the stage and stored as a PNG with two pixels to a stage pixel.
// Its colour profile is applied and not kept, so every program sees the same colours.
// Errors are whole sentences that name the file.

namespace windfall {

// A costume is named after its file, and an animation gives one for each frame. If any file is at fault,
// nothing is imported.
Result<QList<Costume>> importCostumeFiles(const QList<UserFile>& files);
// From a drop or the clipboard. A picture that is not a file is called `name`.
Result<QList<Costume>> importCostumes(const QMimeData& data, const QString& name);
bool holdsPictures(const QMimeData& data);

// An empty vector drawing.
Costume blankCostume(const QString& name);

// For a file dialog.
FileType pictureFileType();

} // namespace windfall
