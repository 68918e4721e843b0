#pragma once

#include "projects/files/parcel.h"

#include <QPoint>

namespace windfall {

// Takes what is dragged out of the panel where it lives to another sprite, or to the backpack.
// Points are on the screen.
class Courier {
public:
    virtual ~Courier() = default;

    // Marks what would take such a thing here, if anything would.
    virtual void hover(Parcel::Kind kind, QPoint globalPos) = 0;
    virtual void stopHovering() = 0;
    virtual void deliver(const Parcel& parcel, QPoint globalPos) = 0;
    virtual void putInBackpack(const Parcel& parcel) = 0;
};

} // namespace windfall
