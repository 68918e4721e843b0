#pragma once

#include "sprites/audio/audio_output.h"
#include "sprites/audio/voices.h"

#include <memory>

namespace windfall {

// Adds up all that is playing, with Scratch's volume, pitch and pan. Changes are spread over a few
// milliseconds, so nothing clicks. It keeps no decoded sounds, and does all its work inside pull().
class Mixer final : public AudioOutput {
public:
    static constexpr int rate = 48000;
    static constexpr size_t mostVoices = 96; // Past this, the oldest fades out.

    void play(quint64 voice, const Sound& sound, const VoiceSettings& settings) override;
    void adjust(quint64 voice, const VoiceSettings& settings) override;
    void stop(quint64 voice) override;
    void stopAll() override;
    void playNote(int instrument, double midiNote, double seconds, double volume) override;
    void playDrum(int drum, double volume) override;

    // Overwrites `frames` with the next ones, each value from -1 to 1.
    void pull(std::span<StereoFrame> frames);
    bool isSilent() const;
    // Forgets all voices at once, for when nothing will pull them to their end.
    void clear();

private:
    // How much of each side goes to each side.
    struct Gains {
        float left = 0;
        float right = 0;
        float leftFromRight = 0;
        float rightFromLeft = 0;
    };

    struct Channel {
        std::optional<quint64> id;
        std::unique_ptr<Voice> voice;
        double speed = 1;
        Gains gains;
        Gains target;
        int framesToTarget = 0;
        bool hasBegun = false;
        bool isStopping = false;

        void apply(const VoiceSettings& settings);
        void fadeOut();
        void addTo(std::span<StereoFrame> output, std::span<const StereoFrame> input);
    };

    void start(std::optional<quint64> id, std::unique_ptr<Voice> voice, const VoiceSettings& settings);
    void limit(std::span<StereoFrame> frames);

    std::vector<Channel> m_channels;
    std::vector<StereoFrame> m_voiceFrames;
    float m_limiterGain = 1;
};

} // namespace windfall
