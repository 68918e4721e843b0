#include "interpreter/machine/operations.h"

#include "blocks/number_text.h"

#include <limits>
#include <numbers>

namespace windfall {
namespace {

// JavaScript's parseFloat(x.toFixed(10)), which only near a tie needs the detour through text.
double toTenDecimals(double x)
{
    const double scaled = x * 1e10;
    const double nearest = std::floor(scaled + 0.5);
    if (std::abs(x) <= 1 && std::abs(scaled - nearest) < 0.499)
        return x == 0 ? 0 : std::copysign(nearest / 1e10, x);
    return textToNumber(numberToFixed(x, 10));
}

double tangentOfDegrees(double degrees)
{
    const double angle = std::fmod(degrees, 360);
    if (angle == 90 || angle == -270)
        return std::numeric_limits<double>::infinity();
    if (angle == -90 || angle == 270)
        return -std::numeric_limits<double>::infinity();
    return toTenDecimals(std::tan(std::numbers::pi * angle / 180));
}

} // namespace

double applyMaths(MathsFunction function, double x)
{
    using std::numbers::pi;
    switch (function) {
    case MathsFunction::Ceiling:
        return std::ceil(x);
    case MathsFunction::Sin:
        return toTenDecimals(std::sin(pi * x / 180));
    case MathsFunction::Cos:
        return toTenDecimals(std::cos(pi * x / 180));
    case MathsFunction::Tan:
        return tangentOfDegrees(x);
    case MathsFunction::Asin:
        return std::asin(x) * 180 / pi;
    case MathsFunction::Acos:
        return std::acos(x) * 180 / pi;
    case MathsFunction::Atan:
        return std::atan(x) * 180 / pi;
    case MathsFunction::Ln:
        return std::log(x);
    case MathsFunction::Log:
        return std::log(x) / std::numbers::ln10;
    case MathsFunction::PowerOfE:
        return std::exp(x);
    case MathsFunction::PowerOfTen:
        break;
    }
    return std::pow(10.0, x);
}

Value letterOf(const Value& place, const Value& text)
{
    if (text.isNumber())
        return letterOf(place, text.toText());
    const double index = place.toNumber() - 1;
    if (index < 0 || index >= double(text.text().size()))
        return QString();
    return Value::letter(text.text()[qsizetype(index)]);
}

qsizetype listPlace(const Value& index, qsizetype length, Random& random)
{
    if (index.isText() && length > 0) {
        if (index.text() == u"last")
            return length - 1;
        if (index.text() == u"random" || index.text() == u"any")
            return qsizetype(random.next() * double(length));
    }
    const double number = index.toNumber();
    return number >= 1 && number < double(length + 1) ? qsizetype(number) - 1 : -1;
}

} // namespace windfall
