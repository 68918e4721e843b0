#pragma once

#include "interpreter/compiler/program.h"
#include "interpreter/machine/places.h"

#include <optional>

// Finds the variables that a loop counts and indexes with. As integers they lead to an item several cycles
// sooner than as doubles. That they stay whole is the one guess that machine code makes.

namespace windfall {

// Exact integers stay below 2^52, so that doubles would give the same sums.
constexpr int exactIntegerBits = 52;

// None unless it is whole, that small and not -0.
std::optional<qint64> exactInteger(double number);

// Those of statements `first` to `last` that are whole now, the most useful first.
std::vector<Operand> countingVariables(const Program& program, int first, int last, const Places& now);

} // namespace windfall
