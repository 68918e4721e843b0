#pragma once

#include "app/features/lab/lab.h"

#include <QColor>

// How the lab writes its numbers, and the colours of its lines.

namespace windfall {

// Without trailing zeros, and with a true minus sign. Whole digits are never rounded away.
QString shortNumber(double number, int digits = 4);
// "−4.9 m/s", or a dash if nothing was measured.
QString amountText(double number, const QString& unit);
// "frame 45" or "1.50 s".
QString momentText(qint64 frame, const Units& units);

// The watch's slope over the selection if there is one, and else its value at the cursor.
QString readingText(const Lab& lab, const Watch& watch);
// What the selection's slope means, in words. Empty without a selection.
QString slopeSentence(const Lab& lab);

QColor lineColour(int index);
QColor earlierLineColour(const QColor& colour);

} // namespace windfall
