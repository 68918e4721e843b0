#pragma once

#include "app/features/lab/lab.h"

class QWidget;

namespace windfall {

// Asks what to vary and what to measure, beginning with the notebook's experiment if it has one. Then it runs
// that, or has the learner sketch the result first.
void editExperiment(QWidget* parent, Lab& lab);

} // namespace windfall
