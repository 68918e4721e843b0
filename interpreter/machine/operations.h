#pragma once

#include "blocks/value.h"
#include "interpreter/state/random.h"

// Scratch's arithmetic, text and list rules, as both the machine's instructions and primitives need them.

namespace windfall {

enum class MathsFunction : quint8 { Ceiling, Sin, Cos, Tan, Asin, Acos, Atan, Ln, Log, PowerOfE, PowerOfTen };

double applyMaths(MathsFunction function, double x);

// The result has the sign of the divisor.
inline double modulo(double dividend, double divisor)
{
    // fmod is many times slower than the processor's own division of whole numbers.
    constexpr double exactUpTo = 9007199254740992.0;
    if (dividend > 0 && dividend < exactUpTo && divisor >= 1 && divisor < exactUpTo) {
        const auto wholeDividend = qint64(dividend);
        const auto wholeDivisor = qint64(divisor);
        if (double(wholeDividend) == dividend && double(wholeDivisor) == divisor)
            return double(wholeDividend % wholeDivisor);
    }
    const double rest = std::fmod(dividend, divisor);
    return rest / divisor < 0 ? rest + divisor : rest;
}

Value letterOf(const Value& place, const Value& text);

constexpr qsizetype longestScriptedList = 200'000;
// The place from 0 that an index such as 3, "last" or "random" means in a list of this length, or -1.
qsizetype listPlace(const Value& index, qsizetype length, Random& random);

} // namespace windfall
