#pragma once

#include <QHash>
#include <QList>

#include <vector>

namespace windfall {

// For each of `items`, the index in `others` of the one with the same id, or -1. It takes linear time,
// however an edit has moved them.
template <typename Item>
std::vector<qsizetype> placesOfSameIds(const QList<Item>& items, const QList<Item>& others)
{
    QHash<QString, qsizetype> placeOfId; // Filled only once something has moved.
    std::vector<qsizetype> places;
    places.reserve(size_t(items.size()));
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (index < others.size() && others[index].id == items[index].id) {
            places.push_back(index);
            continue;
        }
        if (placeOfId.isEmpty()) {
            for (qsizetype other = others.size(); other-- > 0;)
                placeOfId.insert(others[other].id, other);
        }
        places.push_back(placeOfId.value(items[index].id, -1));
    }
    return places;
}

// Calls visit(index in `items`, index in `others`) for each id that both have.
template <typename Item, typename Visit>
void forEachSameId(const QList<Item>& items, const QList<Item>& others, Visit visit)
{
    const std::vector<qsizetype> places = placesOfSameIds(items, others);
    for (qsizetype index = 0; index < std::ssize(places); ++index) {
        if (places[size_t(index)] >= 0)
            visit(index, places[size_t(index)]);
    }
}

} // namespace windfall
