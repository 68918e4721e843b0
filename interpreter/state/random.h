#pragma once

#include <QtGlobal>

namespace windfall {

// Mulberry32, a public-domain generator that is easy to match from JavaScript.
class Random {
public:
    explicit Random(quint32 seed) : m_state(seed) {}

    // From 0 up to, but not including, 1.
    double next()
    {
        m_state += 0x6D2B79F5U;
        quint32 mixed = (m_state ^ (m_state >> 15)) * (m_state | 1);
        mixed ^= mixed + (mixed ^ (mixed >> 7)) * (mixed | 61);
        return (mixed ^ (mixed >> 14)) / 4294967296.0;
    }

    bool operator==(const Random&) const = default;

private:
    quint32 m_state;
};

} // namespace windfall
