#pragma once

#include "sprites/audio/samples.h"
#include "sprites/audio/tone.h"

#include <future>
#include <span>
#include <vector>

namespace windfall {

struct StereoFrame {
    float left = 0;
    float right = 0;
};

// Something that the mixer is playing, before volume and pan.
class Voice {
public:
    virtual ~Voice() = default;

    // Overwrites all of `frames`. `speed` is 1 for the sound's own pitch. False once there is no more.
    virtual bool render(std::span<StereoFrame> frames, double speed) = 0;
};

// Plays samples at any speed. It is silent until they have been decoded.
class SampleVoice final : public Voice {
public:
    SampleVoice(std::shared_future<Samples> samples, int outputRate);
    bool render(std::span<StereoFrame> frames, double speed) override;

private:
    std::shared_future<Samples> m_samples;
    int m_outputRate;
    double m_position = 0;
};

// Plays a note or a drum.
class ToneVoice final : public Voice {
public:
    ToneVoice(const QList<Tone>& tones, int outputRate);
    bool render(std::span<StereoFrame> frames, double speed) override;

private:
    std::vector<ToneGenerator> m_generators;
    std::vector<float> m_sum;
};

// One channel's value between frames, on a smooth curve through its neighbours.
float valueBetweenFrames(const Samples& samples, double position, int channel);

} // namespace windfall
