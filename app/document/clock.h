#pragma once

#include <functional>
#include <memory>

namespace windfall {

// The time that a Player goes by, with one alarm.
class Clock {
public:
    virtual ~Clock() = default;

    virtual double nowMs() const = 0;
    // It rings once, from the event loop, and replaces any earlier alarm.
    virtual void setAlarm(int inMs, std::function<void()> ring) = 0;
    virtual void cancelAlarm() = 0;
    virtual bool hasAlarm() const = 0;
};

std::unique_ptr<Clock> makeWallClock();

} // namespace windfall
