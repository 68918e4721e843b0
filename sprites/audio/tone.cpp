#include "sprites/audio/tone.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace windfall {
namespace {

// Pitch, filters and envelope move slowly, so they are worked out once for this many samples.
constexpr int controlFrames = 16;
// As a part of the sample rate: just below the highest frequency that samples can hold.
constexpr double highestFrequency = 0.47;
constexpr double inaudibleLevel = 1e-4;

double sineOfTurns(double turns)
{
    return std::sin(2 * std::numbers::pi * turns);
}

// The ear hears ratios, so a glide that sounds even is geometric.
double frequencyAlong(const Sweep& sweep, double progress)
{
    if (sweep.size() == 1)
        return sweep.first();
    const double position = std::clamp(progress, 0.0, 1.0) * (sweep.size() - 1);
    const qsizetype index = std::min(qsizetype(position), sweep.size() - 2);
    return sweep[index] * std::pow(sweep[index + 1] / sweep[index], position - index);
}

// Rounds off a wave's jump at phase 0, which would otherwise alias into tones that are out of tune.
double jumpCorrection(double phase, double step)
{
    if (phase < step)
        return -std::pow(1 - phase / step, 2);
    if (phase > 1 - step)
        return std::pow(1 - (1 - phase) / step, 2);
    return 0;
}

double sawAt(double phase, double step)
{
    return 2 * phase - 1 - jumpCorrection(phase, step);
}

} // namespace

ToneGenerator::Filter::Bands ToneGenerator::Filter::split(double input)
{
    const double high = (input - (damping + gain) * bandState - lowState) / (1 + gain * (damping + gain));
    const double band = gain * high + bandState;
    const double low = gain * band + lowState;
    bandState = gain * high + band;
    lowState = gain * band + low;
    return {low, high};
}

ToneGenerator::ToneGenerator(Tone tone, int rate)
    : m_tone(std::move(tone)), m_rate(rate), m_frame(-std::llround(m_tone.start * rate)),
      m_endFrame(std::llround(m_tone.length * rate)), m_noise(0x9E3779B9 + quint32(m_frame))
{
    if (m_tone.decay > 0) {
        const double secondsHeard = m_tone.attack - std::log10(inaudibleLevel) * m_tone.decay;
        m_endFrame = std::min<qint64>(m_endFrame, std::llround(secondsHeard * rate));
    }
    m_lowpass.damping = m_highpass.damping = 1 / m_tone.resonance;
}

void ToneGenerator::addTo(float* output, qsizetype count)
{
    for (qsizetype i = 0; i < count && !isFinished(); ++i, ++m_frame) {
        if (m_frame < 0)
            continue;
        if (m_frame % controlFrames == 0)
            updateControls();
        double value = nextWaveSample();
        if (!m_tone.lowpass.isEmpty())
            value = m_lowpass.split(value).low;
        if (!m_tone.highpass.isEmpty())
            value = m_highpass.split(value).high;
        output[i] += float(value * m_level);
        m_level += m_levelStep;
    }
}

void ToneGenerator::updateControls()
{
    const double time = m_frame / m_rate;
    const double progress = time / m_tone.length;
    const double bend = std::exp2(m_tone.vibrato.depth * sineOfTurns(m_tone.vibrato.rate * time) / 12);
    m_phaseStep = frequencyAlong(m_tone.pitch, progress) * bend / m_rate;

    const auto tune = [&](Filter& filter, const Sweep& sweep) {
        if (sweep.isEmpty())
            return;
        const double frequency = std::min(frequencyAlong(sweep, progress) / m_rate, highestFrequency);
        filter.gain = std::tan(std::numbers::pi * frequency);
    };
    tune(m_lowpass, m_tone.lowpass);
    tune(m_highpass, m_tone.highpass);

    m_level = levelAt(m_frame);
    m_levelStep = (levelAt(m_frame + controlFrames) - m_level) / controlFrames;
}

double ToneGenerator::levelAt(qint64 frame) const
{
    const double time = frame / m_rate;
    const auto ramp = [](double elapsed, double duration) {
        return duration > 0 ? std::clamp(elapsed / duration, 0.0, 1.0) : 1;
    };
    double level = m_tone.volume * ramp(time, m_tone.attack) * ramp(m_tone.length - time, m_tone.release);
    if (m_tone.decay > 0 && time > m_tone.attack)
        level *= std::pow(0.1, (time - m_tone.attack) / m_tone.decay);
    return level * (1 - m_tone.tremolo.depth * std::pow(sineOfTurns(m_tone.tremolo.rate * time / 2), 2));
}

double ToneGenerator::nextWaveSample()
{
    const double phase = m_phase;
    m_phase += m_phaseStep;
    m_phase -= std::floor(m_phase);
    if (m_tone.wave != Wave::Noise && m_phaseStep > highestFrequency)
        return 0;

    switch (m_tone.wave) {
    case Wave::Sine:
        return sineOfTurns(phase);
    case Wave::Triangle:
        return 1 - 4 * std::abs(std::fmod(phase + 0.25, 1) - 0.5);
    case Wave::Square:
        return sawAt(std::fmod(phase + 0.5, 1), m_phaseStep) - sawAt(phase, m_phaseStep);
    case Wave::Saw:
        return sawAt(phase, m_phaseStep);
    case Wave::Noise:
        m_noise = m_noise * 1664525 + 1013904223;
        return qint32(m_noise) / 2147483648.0;
    }
    return 0;
}

double midiNoteFrequency(double note)
{
    return 440 * std::exp2((note - 69) / 12);
}

} // namespace windfall
