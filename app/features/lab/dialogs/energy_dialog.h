#pragma once

#include "app/features/lab/lab.h"

class QWidget;

namespace windfall {

// Asks for the mass, gravity and ground that energies rest on, offering the gravity that `sprite` shows.
void editEnergyBasis(QWidget* parent, Lab& lab, const Watch& sprite);

} // namespace windfall
