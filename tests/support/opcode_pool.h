#pragma once

#include "tests/support/dice.h"

#include <QStringList>

namespace windfall {

// The blocks that one random project draws from. Each project leans to a few topics, so that their
// blocks meet each other often. An opcode is listed as many times as it should be likelier.
struct OpcodePool {
    QStringList hats;
    QStringList commands;
    QStringList reporters;
    QStringList booleans;

    static OpcodePool random(Dice& dice);
};

} // namespace windfall
