#pragma once

#include "app/platform/sound_devices.h"

#include <chrono>
#include <span>

// A desktop's sound devices, as streams at Mixer::rate. Any call on a stream may wait for ever, so each is
// used by a thread of its own, for which nobody waits.

namespace windfall {

class OutputStream {
public:
    virtual ~OutputStream() = default;
    // Waits for room. False if the device is gone.
    virtual bool write(std::span<const StereoFrame> frames) = 0;
};

class InputStream {
public:
    virtual ~InputStream() = default;
    // Waits for some sound, of one channel. Empty if the device is gone.
    virtual QList<float> read() = 0;
};

// On the system's default device, which they follow. Null if there is none.
std::unique_ptr<OutputStream> openOutputStream();
std::unique_ptr<InputStream> openInputStream();

// A device that does nothing for this long has failed. Wireless ones take a second or two to wake.
constexpr std::chrono::milliseconds devicePatience{3000};

// What systemSpeaker() and systemMicrophone() make, on any streams.
std::unique_ptr<AudioOutput> speakerOn(std::function<std::unique_ptr<OutputStream>()> open,
                                       std::function<void()> onLost,
                                       std::chrono::milliseconds patience = devicePatience);
std::unique_ptr<Microphone> microphoneOn(std::function<std::unique_ptr<InputStream>()> open,
                                         std::chrono::milliseconds patience = devicePatience);

} // namespace windfall
