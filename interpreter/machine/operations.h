#pragma once

#include "blocks/number_text.h"
#include "interpreter/compiler/ir.h"
#include "interpreter/state/random.h"

#include <algorithm>
#include <bit>
#include <cstring>

// Scratch's arithmetic, text and list rules, as the machine, its short cuts and primitives need them.

namespace windfall {

double applyMaths(MathsFunction function, double x);

// Every whole number below this is a double.
constexpr double exactWholesUpTo = 9007199254740992.0;

double moduloOfAny(double dividend, double divisor);

// The result has the sign of the divisor.
inline double modulo(double dividend, double divisor)
{
    // Exact for a whole divisor, and many times as fast as fmod.
    if (dividend > 0 && dividend < exactWholesUpTo && divisor >= 1 && divisor < exactWholesUpTo
        && double(qint64(divisor)) == divisor)
        return dividend - double(qint64(dividend / divisor)) * divisor;
    return moduloOfAny(dividend, divisor);
}

// The counter of a `repeat` keeps an integer in the bits of its number, since counting in doubles would
// hold up every round. No script can read it.
inline Value counterFor(double times)
{
    constexpr double endless = 4611686018427387904.0; // 2^62
    const qint64 rounds = times < endless ? (qint64(2 * std::max(times, 0.0)) + 1) / 2 : qint64(endless);
    return std::bit_cast<double>(rounds);
}

// Says whether there was one.
inline bool takeRound(Value& counter)
{
    qint64 rounds = 0;
    std::memcpy(&rounds, static_cast<const void*>(&counter), sizeof rounds);
    --rounds;
    std::memcpy(static_cast<void*>(&counter), &rounds, sizeof rounds);
    return rounds >= 0;
}

inline Value letterOf(double place, const Value& text)
{
    const auto pick = [index = place - 1](const auto& letters) {
        return index < 0 || index >= double(letters.size()) ? Value::empty()
                                                            : Value::letter(letters[qsizetype(index)]);
    };
    return Q_LIKELY(text.isSpelt()) ? pick(text.spelling()) : pick(NumberSpelling(text.quickNumber()).text());
}

inline double lengthOfText(const Value& text)
{
    return double(Q_LIKELY(text.isSpelt()) ? text.spelling().size()
                                           : NumberSpelling(text.quickNumber()).text().size());
}

constexpr qsizetype longestScriptedList = 200'000;
qsizetype placeOfWord(const Value& index, qsizetype length, Random& random);

// The place from 0 that an index such as 3, "last" or "random" means in a list of this length, or -1.
inline qsizetype listPlace(const Value& index, qsizetype length, Random& random)
{
    if (length > 0 && Value::isOfWord(index.quickNumber())) [[unlikely]]
        return placeOfWord(index, length, random);
    const double number = index.toNumber();
    return number >= 1 && number < double(length + 1) ? qsizetype(number) - 1 : -1;
}

} // namespace windfall
