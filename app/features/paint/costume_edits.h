#pragma once

#include "app/document/document.h"

// Changes to the current sprite's list of costumes, or the stage's of backdrops. Each is one undoable step.

namespace windfall::paint {

// Names are made unique, and the sprite puts on the first of the new costumes.
void addCostumes(Document& document, const QList<Costume>& costumes);
void duplicateCostume(Document& document, int index);
// Does nothing to the last one.
void deleteCostume(Document& document, int index);
void moveCostume(Document& document, int from, int to);
void setCostumeName(Document& document, int index, const QString& name);
void wearCostume(Document& document, int index);

} // namespace windfall::paint
