#pragma once

#include "sprites/audio/samples.h"

#include <QObject>

#include <memory>

namespace windfall {

// A source of live sound. It listens only between start() and stop().
class Microphone : public QObject {
    Q_OBJECT

public:
    // The computer's own. Null if it has none.
    static std::unique_ptr<Microphone> find();

    virtual void start() = 0;
    virtual void stop() = 0;

Q_SIGNALS:
    // One channel, always at the same rate.
    void heard(const windfall::Samples& samples);
    // It was unplugged, is in use, or may not be used.
    void failed();
};

} // namespace windfall
