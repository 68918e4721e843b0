#include "sprites/world/layers.h"

#include <algorithm>

namespace windfall {
namespace {

// An item that would pass the start lands on `backmost`.
template <typename Item>
void shiftItem(std::vector<Item>& items, const Item& item, double places, double backmost)
{
    const auto found = std::ranges::find(items, item);
    const double wanted = double(found - items.begin()) + places;
    items.erase(found);
    const double place = std::min(wanted > 0 ? wanted : backmost, double(items.size()));
    items.insert(items.begin() + qsizetype(place), item);
}

} // namespace

void Layers::addInFront(TargetId target)
{
    m_drawOrder.push_back({target});
    m_runOrder.push_back(target);
}

void Layers::addBehind(TargetId target, TargetId other)
{
    m_drawOrder.insert(std::ranges::find(m_drawOrder, Layer{other}), {target});
    m_runOrder.insert(std::ranges::find(m_runOrder, other), target);
}

void Layers::remove(TargetId target)
{
    std::erase_if(m_drawOrder, [&](const Layer& layer) { return layer.target == target; });
    std::erase(m_runOrder, target);
}

void Layers::shift(TargetId target, double layers)
{
    shiftItem(m_drawOrder, Layer{target}, layers, 0);
    shiftItem(m_runOrder, target, layers, 1);
}

} // namespace windfall
