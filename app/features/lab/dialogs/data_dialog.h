#pragma once

#include "app/features/lab/lab.h"

class QWidget;

namespace windfall {

// Shows a table and asks how to lay it over the run, where it then takes the place of any other.
// The project must have a sprite.
void offerRealData(QWidget* parent, Lab& lab, RealData data);
// The same for the table that the notebook has.
void editRealData(QWidget* parent, Lab& lab);

} // namespace windfall
