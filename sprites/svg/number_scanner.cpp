#include "sprites/svg/number_scanner.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace windfall::svg {
namespace {

double valueOfDigits(QStringView digits)
{
    double value = 0;
    for (const QChar digit : digits)
        value = value * 10 + (digit.unicode() - u'0');
    return value;
}

double exactValue(QStringView whole, QStringView fraction, int exponent)
{
    constexpr qsizetype mostUsefulDigits = 17;
    fraction = fraction.left(mostUsefulDigits);
    const double scale = std::pow(10.0, fraction.size());
    return (valueOfDigits(whole) * scale + valueOfDigits(fraction)) / scale * std::pow(10.0, exponent);
}

double browserValue(QStringView whole, QStringView fraction, int exponent)
{
    float wholePart = 0;
    float place = 1;
    for (auto digit = whole.rbegin(); digit != whole.rend(); ++digit, place *= 10)
        wholePart += place * float(digit->unicode() - u'0');
    float fractionPart = 0;
    place = 1;
    for (const QChar digit : fraction) {
        place *= 0.1F;
        fractionPart += place * float(digit.unicode() - u'0');
    }
    const float value = wholePart + fractionPart;
    return exponent == 0 ? value : value * std::pow(10.0F, float(exponent));
}

} // namespace

NumberScanner::NumberScanner(QStringView text, Precision precision) : m_text(text), m_precision(precision)
{
    skipSpaces();
}

std::optional<double> NumberScanner::number()
{
    const qsizetype start = m_position;
    const int sign = takeSign();
    const QStringView whole = takeDigits();
    QStringView fraction;
    if (peek() == u'.') {
        ++m_position;
        fraction = takeDigits();
    }
    const auto evaluate = m_precision == Precision::Exact ? exactValue : browserValue;
    const double value = evaluate(whole, fraction, takeExponent());
    if ((whole.isEmpty() && fraction.isEmpty()) || !(value <= std::numeric_limits<float>::max())) {
        m_position = start;
        return std::nullopt;
    }
    skipSeparator();
    return sign * value;
}

std::optional<bool> NumberScanner::flag()
{
    if (peek() != u'0' && peek() != u'1')
        return std::nullopt;
    return take() == u'1';
}

QChar NumberScanner::take()
{
    const QChar character = peek();
    m_position += atEnd() ? 0 : 1;
    skipSeparator();
    return character;
}

QStringView NumberScanner::takeDigits()
{
    const qsizetype start = m_position;
    while (peek() >= u'0' && peek() <= u'9')
        ++m_position;
    return m_text.mid(start, m_position - start);
}

int NumberScanner::takeSign()
{
    if (peek() != u'-' && peek() != u'+')
        return 1;
    return m_text[m_position++] == u'-' ? -1 : 1;
}

int NumberScanner::takeExponent()
{
    if (peek() != u'e' && peek() != u'E')
        return 0;
    const qsizetype start = m_position++;
    const int sign = takeSign();
    const QStringView digits = takeDigits();
    if (digits.isEmpty()) // The "e" starts a unit such as "em".
        m_position = start;
    return sign * int(std::min(valueOfDigits(digits), 999.0));
}

void NumberScanner::skipSpaces()
{
    while (!atEnd() && peek() <= u' ')
        ++m_position;
}

void NumberScanner::skipSeparator()
{
    skipSpaces();
    if (peek() == u',') {
        ++m_position;
        skipSpaces();
    }
}

} // namespace windfall::svg
