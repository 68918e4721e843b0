#include "sprites/audio/voices.h"

#include <algorithm>

namespace windfall {

SampleVoice::SampleVoice(std::shared_future<Samples> samples, int outputRate)
    : m_samples(std::move(samples)), m_outputRate(outputRate)
{
}

bool SampleVoice::render(std::span<StereoFrame> frames, double speed)
{
    std::ranges::fill(frames, StereoFrame());
    if (m_samples.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return true;
    const Samples& samples = m_samples.get();
    const auto end = double(samples.frameCount());
    const double step = speed * samples.rate / m_outputRate;
    for (size_t i = 0; i < frames.size() && m_position < end; ++i, m_position += step) {
        frames[i].left = valueBetweenFrames(samples, m_position, 0);
        frames[i].right = samples.channels == 1 ? frames[i].left : valueBetweenFrames(samples, m_position, 1);
    }
    return m_position < end;
}

ToneVoice::ToneVoice(const QList<Tone>& tones, int outputRate)
{
    for (const Tone& tone : tones)
        m_generators.emplace_back(tone, outputRate);
}

bool ToneVoice::render(std::span<StereoFrame> frames, double /*speed*/)
{
    m_sum.assign(frames.size(), 0);
    for (ToneGenerator& generator : m_generators)
        generator.addTo(m_sum.data(), qsizetype(m_sum.size()));
    std::ranges::transform(m_sum, frames.begin(), [](float value) { return StereoFrame{value, value}; });
    return !std::ranges::all_of(m_generators, &ToneGenerator::isFinished);
}

// A Catmull-Rom spline.
float valueBetweenFrames(const Samples& samples, double position, int channel)
{
    const auto frame = qsizetype(position);
    const auto at = [&](int offset) {
        return samples.values.value((frame + offset) * samples.channels + channel);
    };
    const float before = at(-1);
    const float from = at(0);
    const float to = at(1);
    const float after = at(2);
    const auto t = float(position - double(frame));
    const float cubic = 3 * (from - to) + after - before;
    const float square = 2 * before - 5 * from + 4 * to - after;
    return from + t / 2 * (to - before + t * (square + t * cubic));
}

} // namespace windfall
