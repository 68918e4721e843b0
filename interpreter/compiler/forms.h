#pragma once

#include "interpreter/compiler/bytecode.h"

#include <array>

// Numbers the forms that exist without gaps, so that the machine's `switch` is one short table.

namespace windfall::forms {

constexpr int froms = int(From::ItemAtLast) + 1;
constexpr int tos = int(To::PlaceAdded) + 1;
constexpr int combinations = (int(Op::Perform) + 1) * froms * froms * tos;

constexpr int combinationOf(Form form)
{
    return ((int(form.op) * froms + int(form.left)) * froms + int(form.right)) * tos + int(form.result);
}

struct Table {
    int count = 0;
    std::array<Form, combinations> byNumber = {};
    std::array<quint16, combinations> numberByCombination = {};
};

inline constexpr Table table = [] {
    Table made;
    for (int combination = 0; combination < combinations; ++combination) {
        const Form form{Op(combination / tos / froms / froms), From(combination / tos / froms % froms),
                        From(combination / tos % froms), To(combination % tos)};
        if (form.exists()) {
            made.numberByCombination[size_t(combination)] = quint16(made.count);
            made.byNumber[size_t(made.count++)] = form;
        }
    }
    return made;
}();

constexpr quint16 numberOf(Form form)
{
    Q_ASSERT(form.exists());
    return table.numberByCombination[size_t(combinationOf(form))];
}

} // namespace windfall::forms
