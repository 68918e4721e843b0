#pragma once

#include "sprites/audio/resampler.h"
#include "sprites/audio/sound_reader.h"
#include "sprites/audio/tone.h"

#include <optional>
#include <span>
#include <vector>

namespace windfall {

// Something that the mixer is playing, before volume and pan.
class Voice {
public:
    virtual ~Voice() = default;

    // Overwrites all of `frames`. `speed` is 1 for the sound's own pitch. False once there is no more.
    virtual bool render(std::span<StereoFrame> frames, double speed) = 0;
};

// Plays a sound file at any speed, decoding it as it goes. A file that cannot be read ends at once.
class SampleVoice final : public Voice {
public:
    SampleVoice(QByteArray file, int outputRate);
    bool render(std::span<StereoFrame> frames, double speed) override;

private:
    StereoFrame readFrame();

    QByteArray m_file;
    int m_outputRate;
    std::optional<SoundReader> m_reader; // Opened late, as many a voice is stopped before it is heard.
    Samples m_piece;
    qsizetype m_nextInPiece = 0;
    int m_framesPastEnd = 0;
    Resampler m_resampler;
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

} // namespace windfall
