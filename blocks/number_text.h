#pragma once

#include <QString>

namespace windfall {

// JavaScript's String(number).
QString numberToText(double number);

// JavaScript's number.toFixed(decimals).
QString numberToFixed(double number, int decimals);

// To two decimals at most, for a sentence.
QString roundedText(double number);

// JavaScript's Number(text): blank text is 0, and text that spells no number is NaN.
double textToNumber(QStringView text);

// Without what JavaScript counts as white space at either end.
QStringView withoutOuterSpace(QStringView text);

} // namespace windfall
