#pragma once

#include <QtGlobal>

namespace windfall {

// A 32-bit program, as the browser's is, has 2 GB for everything, and a tablet may give it less.
constexpr qsizetype byMemory(qint64 with64Bits, qint64 with32Bits)
{
    return qsizetype(sizeof(void*) < 8 ? with32Bits : with64Bits);
}

} // namespace windfall
