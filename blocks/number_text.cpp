#include "blocks/number_text.h"

#include <double-conversion/double-conversion.h>

#include <array>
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

double parseDigits(QStringView digits, int radix)
{
    double number = 0;
    for (const QChar digit : digits) {
        const qsizetype value = digit.unicode() < 0x80
                                    ? QStringView(u"0123456789abcdef").first(radix).indexOf(digit.toLower())
                                    : -1;
        if (value < 0)
            return notANumber;
        number = number * radix + double(value);
    }
    return number;
}

template <typename Write>
QString buildText(Write write)
{
    std::array<char, 128> buffer; // Written before it is read.
    StringBuilder builder(buffer.data(), int(buffer.size()));
    write(DoubleToStringConverter::EcmaScriptConverter(), builder);
    const int length = builder.position();
    return QString::fromLatin1(builder.Finalize(), length);
}

} // namespace

QString numberToText(double number)
{
    return buildText([&](const auto& converter, auto& builder) { converter.ToShortest(number, &builder); });
}

QString numberToFixed(double number, int decimals)
{
    if (!(std::abs(number) < 1e21))
        return numberToText(number);
    return buildText(
        [&](const auto& converter, auto& builder) { converter.ToFixed(number, decimals, &builder); });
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
