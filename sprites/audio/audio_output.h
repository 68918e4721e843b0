#pragma once

#include "sprites/model/asset.h"

namespace windfall {

struct VoiceSettings {
    double volume = 100; // 0 to 100
    double pitch = 0;    // 10 is a semitone. It changes the speed too.
    double pan = 0;      // -100 (left) to 100
};

// Where a running project sends what is to be heard. Nothing comes back, so scripts run the same with
// this silent base class as with a loudspeaker.
class AudioOutput {
public:
    virtual ~AudioOutput() = default;

    // `voice` names this playing of the sound in later calls.
    virtual void play(quint64 /*voice*/, const Sound&, const VoiceSettings&) {}
    virtual void adjust(quint64 /*voice*/, const VoiceSettings&) {}
    virtual void stop(quint64 /*voice*/) {}
    virtual void stopAll() {}
    // Instruments and drums count from 0 in the order of the Music extension's menus.
    virtual void playNote(int /*instrument*/, double /*midiNote*/, double /*seconds*/, double /*volume*/) {}
    virtual void playDrum(int /*drum*/, double /*volume*/) {}
};

} // namespace windfall
