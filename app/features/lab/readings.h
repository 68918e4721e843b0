#pragma once

#include "interpreter/measuring/units.h"

// How the lab writes its numbers.

namespace windfall {

// Without trailing zeros, and with a true minus sign. Whole digits are never rounded away.
QString shortNumber(double number, int digits = 4);
// "−4.9 m/s", or a dash if nothing was measured.
QString amountText(double number, const QString& unit, int digits = 4);
// "frame 45" or "1.50 s".
QString momentText(qint64 frame, const Units& units);

} // namespace windfall
