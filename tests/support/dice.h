#pragma once

#include <QList>
#include <QRandomGenerator>

namespace windfall {

// Seeded choices that are the same on every machine.
class Dice {
public:
    explicit Dice(quint32 seed) : m_generator(seed) {}

    // Both ends included.
    int between(int lowest, int highest) { return m_generator.bounded(lowest, highest + 1); }
    bool percent(int chance) { return between(1, 100) <= chance; }

    template <typename Item>
    Item pick(const QList<Item>& items)
    {
        return items.at(between(0, int(items.size()) - 1));
    }

private:
    QRandomGenerator m_generator;
};

} // namespace windfall
