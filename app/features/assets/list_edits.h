#pragma once

#include <QStringList>

#include <functional>

namespace windfall {

// Where the item at `index` stands after QList::move(from, to).
constexpr int indexAfterMove(int index, int from, int to)
{
    if (index == from)
        return to;
    const int without = index > from ? index - 1 : index;
    return without >= to ? without + 1 : without;
}

// `name` is &Costume::name, &Sound::name or &Sprite::name.
template <typename Item, typename Name>
QStringList namesOf(const QList<Item>& items, Name name)
{
    QStringList names;
    for (const Item& item : items)
        names.append(std::invoke(name, item));
    return names;
}

} // namespace windfall
