#pragma once

#include <QCache>

#include <algorithm>
#include <memory>

namespace windfall {

// Costs are in bytes. What was used longest ago drops out first.
using ByteCache = QCache<const void*, std::shared_ptr<const void>>;

// A place in a cache, for something that can be made again. An `Item` has mostBytes().
template <typename Item>
class Cached {
public:
    explicit Cached(ByteCache& cache) : m_cache(cache) {}
    ~Cached() { drop(); }
    Q_DISABLE_COPY_MOVE(Cached)

    // `make` gives a shared pointer to a new item.
    template <typename Make>
    std::shared_ptr<const Item> get(const Make& make)
    {
        if (const std::shared_ptr<const void>* kept = m_cache.object(this))
            return std::static_pointer_cast<const Item>(*kept);
        return keep(make());
    }

    std::shared_ptr<const Item> keep(std::shared_ptr<const Item> item)
    {
        const auto cost = qsizetype(std::min<qint64>(item->mostBytes(), m_cache.maxCost()));
        m_cache.insert(this, new std::shared_ptr<const void>(item), cost);
        return item;
    }

    void drop() { m_cache.remove(this); }

private:
    ByteCache& m_cache;
};

} // namespace windfall
