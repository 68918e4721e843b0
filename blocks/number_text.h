#pragma once

#include <QString>

#include <array>

namespace windfall {

// JavaScript's String(number), with no memory to allocate.
class NumberSpelling {
public:
    explicit NumberSpelling(double number);

    QLatin1StringView text() const { return {m_letters.data(), m_size}; }

private:
    std::array<char, 32> m_letters; // Written before it is read.
    qsizetype m_size = 0;
};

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
