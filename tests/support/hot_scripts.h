#pragma once

#include <QString>

namespace windfall {

// The text of a random project that spends its time in loops and calls without screen refresh. Most of its
// values are small whole numbers, and now and then one turns into a fraction, a giant or a word in mid-loop.
// It need never end, but no text in it doubles.
QString hotProjectText(quint32 seed);

} // namespace windfall
