#include "blocks/number_text.h"

#include <double-conversion/double-conversion.h>

#include <charconv>
#include <cmath>
#include <limits>

namespace windfall {
namespace {

using double_conversion::DoubleToStringConverter;
using double_conversion::StringBuilder;
using double_conversion::StringToDoubleConverter;

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

bool isScriptSpace(QChar character)
{
    const char16_t code = character.unicode();
    if (code < 0x80)
        return code == u' ' || (code >= u'\t' && code <= u'\r');
    return code == 0xFEFF || (code != 0x85 && character.isSpace());
}

int radixOfPrefix(QStringView text)
{
    if (text.size() < 3 || text[0] != u'0')
        return 0;
    switch (text[1].toLower().unicode()) {
    case u'x':
        return 16;
    case u'o':
        return 8;
    case u'b':
        return 2;
    default:
        return 0;
    }
}

int valueOfDigit(char16_t unit)
{
    if (unit >= u'0' && unit <= u'9')
        return unit - u'0';
    const int lower = unit | 0x20;
    return lower >= u'a' && lower <= u'f' ? lower - u'a' + 10 : -1;
}

double parseDigits(QStringView digits, int radix)
{
    double number = 0;
    for (const QChar digit : digits) {
        const int value = valueOfDigit(digit.unicode());
        if (value < 0 || value >= radix)
            return notANumber;
        number = number * radix + value;
    }
    return number;
}

} // namespace

NumberSpelling::NumberSpelling(double number)
{
    char* const first = m_letters.data();
    // Scripts mostly take whole numbers apart, and those are spelt several times as quickly.
    if (std::abs(number) < 1e15 && double(qint64(number)) == number) {
        m_size = std::to_chars(first, first + m_letters.size(), qint64(number)).ptr - first;
        return;
    }
    StringBuilder builder(first, int(m_letters.size()));
    DoubleToStringConverter::EcmaScriptConverter().ToShortest(number, &builder);
    m_size = builder.position();
}

QString numberToText(double number)
{
    return NumberSpelling(number).text();
}

QString numberToFixed(double number, int decimals)
{
    if (!(std::abs(number) < 1e21))
        return numberToText(number);
    std::array<char, 128> buffer = {};
    StringBuilder builder(buffer.data(), int(buffer.size()));
    DoubleToStringConverter::EcmaScriptConverter().ToFixed(number, decimals, &builder);
    return QString::fromLatin1(builder.Finalize());
}

QString roundedText(double number)
{
    return numberToText(std::round(number * 100) / 100);
}

double textToNumber(QStringView text)
{
    text = withoutOuterSpace(text);
    if (text.isEmpty())
        return 0;
    if (const int radix = radixOfPrefix(text))
        return parseDigits(text.sliced(2), radix);
    // Projects keep their data as runs of digits, and read them over and over.
    constexpr qsizetype mostExactDigits = 15;
    if (const double whole = text.size() <= mostExactDigits ? parseDigits(text, 10) : notANumber; whole >= 0)
        return whole;

    static const StringToDoubleConverter converter(StringToDoubleConverter::NO_FLAGS, notANumber, notANumber,
                                                   "Infinity", nullptr);
    // double-conversion narrows each unit to a byte when it looks for "Infinity".
    if (std::any_of(text.begin(), text.end(), [](QChar unit) { return unit.unicode() >= 0x80; }))
        return notANumber;
    int used = 0;
    return converter.StringToDouble(reinterpret_cast<const uint16_t*>(text.utf16()), int(text.size()), &used);
}

QStringView withoutOuterSpace(QStringView text)
{
    while (!text.isEmpty() && isScriptSpace(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && isScriptSpace(text.back()))
        text.chop(1);
    return text;
}

} // namespace windfall
