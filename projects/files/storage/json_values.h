#pragma once

#include "projects/files/storage/json.h"
#include "projects/files/storage/loading.h"

#include <QPointF>

// Pieces that Scratch 2 and Scratch 3 store alike.

namespace windfall {

inline ValueList readListItems(Json array, Loading& loading)
{
    ValueList items;
    const qsizetype count = array.size();
    if (!loading.allow(Loading::Limit::ListItems, count))
        return items;
    items.reserve(count);
    for (const Json item : array)
        items.append(item.toValue());
    return items;
}

inline std::optional<QPointF> readPoint(Json x, Json y)
{
    if (!x.isNumber() || !y.isNumber())
        return std::nullopt;
    return QPointF(x.toNumber(), y.toNumber());
}

// Rounded down, and never too large for an int.
inline int readIndex(Json number)
{
    return int(std::clamp(number.toNumber(), 0.0, 1e9));
}

inline double readDirection(Json number)
{
    return wrapInto(number.toNumber(90), -179, 180);
}

} // namespace windfall
