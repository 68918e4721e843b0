#pragma once

namespace windfall {

// Where the item at `index` stands after QList::move(from, to).
constexpr int indexAfterMove(int index, int from, int to)
{
    if (index == from)
        return to;
    const int without = index > from ? index - 1 : index;
    return without >= to ? without + 1 : without;
}

} // namespace windfall
