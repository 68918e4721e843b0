#pragma once

#include "blocks/memory_room.h"
#include "projects/files/parcel.h"
#include "projects/restore/store.h"

namespace windfall {

// The parcels that a learner keeps from one project to the next, each under "backpack/NUMBER-ID.sb3".
// It remembers nothing itself, since other windows share the store.
class Backpack {
public:
    static constexpr qsizetype mostThings = 100;
    static constexpr qint64 mostMegabytes = byMemory(200, 50);

    explicit Backpack(Store& store) : m_store(store) {}

    // Newest first. What is under a key never changes.
    QStringList keys() const;
    Result<Parcel> read(const QString& key) const;
    Result<> add(const Parcel& parcel);
    void remove(const QString& key) { m_store.remove(key); }

private:
    Store& m_store;
};

} // namespace windfall
