#pragma once

#include "interpreter/state/thread.h"
#include "sprites/audio/audio_output.h"

namespace windfall {

// Which sounds are playing, and until when. A sprite and its clones share one player for each sound, so
// playing it again takes it over and releases whoever waited for it. The output may be null.
class SoundPlayers {
public:
    // `ticket` is held until the sound ends. With `isAwaited` the sound stops with its target's scripts.
    void play(const Target& target, const Sprite& sprite, int sound, Ticket ticket, bool isAwaited,
              double nowMs, AudioOutput* output);
    // After a change to the target's volume, pitch or pan.
    void follow(const Target& target, double nowMs, AudioOutput* output);
    void stopAwaited(TargetId target, AudioOutput* output);
    void stopAll(AudioOutput* output);
    // For a deleted clone, whose sounds play on.
    void disown(TargetId target);
    void dropFinished(double nowMs);

    bool holds(Ticket ticket) const;
    bool isSilent() const { return m_playing.empty(); }

private:
    struct Playing {
        SpriteId sprite;
        int sound = 0;
        TargetId target = noTarget;
        quint64 voice = 0;
        Ticket ticket = 0;
        bool isAwaited = false;
        double startMs = 0;
        double endMs = 0;
        double speed = 1;
    };

    std::vector<Playing> m_playing;
};

} // namespace windfall
