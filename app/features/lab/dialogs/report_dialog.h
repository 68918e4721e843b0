#pragma once

#include "app/features/lab/lab.h"

class QWidget;

namespace windfall {

// Asks for the learner's own words, which the notebook keeps as they are typed, and then saves the report.
void writeLabReport(QWidget* parent, Lab& lab, Stretch frames);

} // namespace windfall
