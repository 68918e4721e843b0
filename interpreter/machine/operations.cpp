#include "interpreter/machine/operations.h"

#include <limits>
#include <numbers>

namespace windfall {
namespace {

// JavaScript's parseFloat(x.toFixed(10)), which only near a tie needs the detour through text.
double toTenDecimals(double x)
{
    const double scaled = x * 1e10;
    const double nearest = std::rint(scaled);
    if (std::abs(x) <= 1 && std::abs(scaled - nearest) < 0.4999)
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

double moduloOfAny(double dividend, double divisor)
{
    // Whole numbers are common here too: steps back over an edge, and the products of random generators.
    constexpr double integersUpTo = 9223372036854775808.0;
    const auto isInteger = [](double x) { return std::abs(x) < integersUpTo && double(qint64(x)) == x; };
    const double rest = divisor != 0 && isInteger(dividend) && isInteger(divisor)
                            ? std::copysign(double(qint64(dividend) % qint64(divisor)), dividend)
                            : std::fmod(dividend, divisor);
    return rest / divisor < 0 ? rest + divisor : rest;
}

qsizetype placeOfWord(const Value& index, qsizetype length, Random& random)
{
    if (index.isWord(u"random") || index.isWord(u"any"))
        return qsizetype(random.next() * double(length));
    return index.isWord(u"last") ? length - 1 : -1;
}

} // namespace windfall
