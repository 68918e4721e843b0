#pragma once

#include "interpreter/primitives/primitives.h"
#include "projects/classroom/checks/verdict.h"
#include "sprites/world/world.h"

namespace windfall {

// The run that check blocks measure: a learner's, or the one on an author's own stage.
class CheckedRun {
public:
    virtual ~CheckedRun() = default;

    virtual const World& world() = 0;
    virtual qint64 frame() = 0;
    // The sprite or clone that a block names. Null if it is not there.
    virtual const Target* find(const QString& name) = 0;
    // The same, where being absent is a fault.
    virtual const Target* subject(const QString& name) { return find(name); }
    // As far back as is known, if that is less.
    virtual QPointF positionAgo(const Target& target, int frames) = 0;

    // For explaining a miss.
    virtual void observe(const Observation&) {}
    virtual bool hasObservations() const { return false; }
    virtual void noteMeasured(const Measured&) {}
};

// The run must outlive the primitives.
void registerCheckReporters(Primitives& primitives, CheckedRun& checkedRun);

} // namespace windfall
