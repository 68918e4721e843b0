#pragma once

#include "interpreter/compiler/operand.h"

#include <algorithm>
#include <array>
#include <optional>

namespace windfall {

// Which variables have a copy in a register of the processor, at one point of the code.
//
// Every write goes to memory too. So a copy may be dropped or made anywhere, and the machine can take over
// at any statement with nothing to be written back.
struct Copies {
    static constexpr size_t numberCount = 8;
    static constexpr size_t integerCount = 4;

    struct Integer {
        Operand variable;
        // It is the number itself. Otherwise it is only the place in a list that the number means.
        bool isExact = false;

        bool operator==(const Integer&) const = default;
    };

    // What holds where two paths meet.
    Copies commonWith(const Copies& other) const
    {
        const auto ifSame = [](const auto& ours, const auto& theirs) {
            return ours == theirs ? ours : std::nullopt;
        };
        Copies common;
        std::ranges::transform(numbers, other.numbers, common.numbers.begin(), ifSame);
        std::ranges::transform(integers, other.integers, common.integers.begin(), ifSame);
        return common;
    }

    // With another's in the registers that this leaves free.
    Copies orElse(const Copies& other) const
    {
        const auto either = [](const auto& ours, const auto& theirs) { return ours ? ours : theirs; };
        Copies both;
        std::ranges::transform(numbers, other.numbers, both.numbers.begin(), either);
        std::ranges::transform(integers, other.integers, both.integers.begin(), either);
        return both;
    }

    std::optional<size_t> numberOf(Operand variable) const { return find(numbers, variable); }
    std::optional<size_t> integerOf(Operand variable, bool isExact) const
    {
        return find(integers, Integer{variable, isExact});
    }

    void drop(Operand variable)
    {
        std::ranges::replace(numbers, std::optional(variable), std::optional<Operand>());
        for (std::optional<Integer>& integer : integers) {
            if (integer && integer->variable == variable)
                integer.reset();
        }
    }

    std::array<std::optional<Operand>, numberCount> numbers; // Quick numbers.
    std::array<std::optional<Integer>, integerCount> integers;

private:
    static std::optional<size_t> find(const auto& copies, const auto& wanted)
    {
        const auto found = std::ranges::find(copies, std::optional(wanted));
        return found == copies.end() ? std::nullopt : std::optional(size_t(found - copies.begin()));
    }
};

} // namespace windfall
