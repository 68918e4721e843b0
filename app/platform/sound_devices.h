#pragma once

#include "sprites/audio/audio_output.h"
#include "sprites/audio/samples.h"

#include <functional>
#include <memory>

// The system's default speaker and microphone, whichever they are at the moment. No call here waits for a
// device, nor does a destructor. All calls back come from the event loop.

namespace windfall {

// Plays what a Mixer makes. `onLost` is called when something should have been heard and was not, and not
// again until the device has worked. Sounds go on unheard meanwhile, and come back with the device.
std::unique_ptr<AudioOutput> systemSpeaker(std::function<void()> onLost);

// A source of live sound. It listens only between start() and stop(), which a callback may call.
class Microphone {
public:
    struct Callbacks {
        std::function<void(const Samples&)> onHeard; // One channel, always at the same rate.
        std::function<void()> onFailed;              // There is none, or it is gone or may not be used.
    };

    virtual ~Microphone() = default;

    virtual void start(Callbacks callbacks) = 0;
    virtual void stop() = 0;
};

std::unique_ptr<Microphone> systemMicrophone();

} // namespace windfall
