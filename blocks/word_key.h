#pragma once

#include <QtGlobal>

#include <bit>
#include <string_view>

// Text that is no number has NaN for its quick number (see Value), and a NaN has 51 bits to spare. Those of a
// short word hold its key, which is the same for words that differ only in case. Up to seven letters of ASCII
// are spelt out in it, so that one comparison of bits settles Scratch's `=`. Other words have a hash.

namespace windfall::wordKey {

constexpr int exactShift = 49;
constexpr quint64 mark = 0x7FFC'0000'0000'0000; // No arithmetic makes such a NaN.
constexpr quint64 exactMark = mark | quint64(1) << exactShift;

// Any letters beyond ASCII must be in lower case already.
constexpr quint64 of(std::u16string_view word)
{
    constexpr size_t mostSpeltOut = 7;
    quint64 letters = 0;
    quint32 hash = 0;
    bool isExact = word.size() <= mostSpeltOut;
    for (const char16_t unit : word) {
        const unsigned lower = unit >= u'A' && unit <= u'Z' ? unit | 0x20U : unit;
        isExact = isExact && lower > 0 && lower < 0x80;
        letters = letters << 7 | lower;
        hash = hash * 31 + lower;
    }
    // That word equals a number whose bits are others.
    constexpr quint64 nan = (u'n' << 7 | u'a') << 7 | u'n';
    return isExact && letters != nan ? exactMark | letters : mark | hash;
}

// Beside a word, a boolean counts as its name.
constexpr quint64 ofFalse = of(u"false");
constexpr quint64 ofTrue = of(u"true");

constexpr bool isKey(quint64 bits)
{
    return bits >> (exactShift + 1) == mark >> (exactShift + 1);
}

constexpr bool isExact(quint64 bits)
{
    return bits >> exactShift == exactMark >> exactShift;
}

} // namespace windfall::wordKey
