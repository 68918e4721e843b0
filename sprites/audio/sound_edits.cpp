#include "sprites/audio/sound_edits.h"

#include "sprites/audio/resampler.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace windfall {
namespace {

constexpr float loudnessStep = 1.4F;
constexpr double speedStep = 1.25;
constexpr double echoSeconds = 0.2;
constexpr float echoLoudness = 0.4F;
constexpr int echoesHeard = 4;

std::span<float> valuesIn(Samples& samples, FrameRange range)
{
    return {samples.values.data() + range.first * samples.channels, size_t(range.size() * samples.channels)};
}

// QList::insert() would make a second copy of the whole to add at its front.
void insertSilence(Samples& samples, FrameRange range)
{
    const FrameRange rest{range.first, samples.frameCount()};
    samples.values.resize(samples.values.size() + range.size() * samples.channels);
    if (range.size() > 0)
        std::ranges::copy_backward(valuesIn(samples, rest), samples.values.end());
    std::ranges::fill(valuesIn(samples, range), 0.0F);
}

void removeFrames(Samples& samples, FrameRange range)
{
    samples.values.remove(range.first * samples.channels, range.size() * samples.channels);
}

// The gain goes evenly from the first frame to the last.
void applyGain(Samples& samples, FrameRange range, double first, double last)
{
    const double step = (last - first) / double(std::max<qsizetype>(range.size() - 1, 1));
    float* value = valuesIn(samples, range).data();
    for (qsizetype frame = 0; frame < range.size(); ++frame) {
        const auto gain = float(first + step * double(frame));
        for (int channel = 0; channel < samples.channels; ++channel, ++value)
            *value = std::clamp(*value * gain, -1.0F, 1.0F);
    }
}

qsizetype framesAtSpeed(qsizetype frames, double speed)
{
    return qsizetype(std::ceil(double(frames) / speed));
}

// A part that grows is first moved to the end of its new place, so the writing never overtakes the reading.
void changeSpeed(Samples& samples, FrameRange range, double speed)
{
    const FrameRange result{range.first, range.first + framesAtSpeed(range.size(), speed)};
    const qsizetype growth = std::max<qsizetype>(result.end - range.end, 0);
    insertSilence(samples, {range.first, range.first + growth});
    FrameRange unread{range.first + growth, range.end + growth};
    const auto read = [&] { return unread.size() > 0 ? samples.frame(unread.first++) : StereoFrame(); };
    Resampler resampler;
    const std::span<float> values = valuesIn(samples, result);
    for (size_t i = 0; i < values.size(); i += samples.channels) {
        const StereoFrame frame = resampler.next(speed, read);
        values[i] = frame.left;
        values[i + samples.channels - 1] = frame.right;
    }
    removeFrames(samples, {result.end, unread.end});
}

void reverseFrames(Samples& samples, FrameRange range)
{
    const std::span<float> values = valuesIn(samples, range);
    std::ranges::reverse(values);
    for (size_t i = 0; samples.channels == 2 && i < values.size(); i += 2)
        std::swap(values[i], values[i + 1]);
}

qsizetype echoDelayFrames(const Samples& samples)
{
    return std::lround(echoSeconds * samples.rate);
}

// The part grows, to give the echoes time to die away.
void addEcho(Samples& samples, FrameRange range)
{
    const qsizetype end = range.end + echoDelayFrames(samples) * echoesHeard;
    insertSilence(samples, {range.end, end});
    const std::span<float> values = valuesIn(samples, {range.first, end});
    const size_t delay = echoDelayFrames(samples) * samples.channels;
    for (size_t i = delay; i < values.size(); ++i)
        values[i] = std::clamp(values[i] + values[i - delay] * echoLoudness, -1.0F, 1.0F);
}

// A low hum is multiplied into the sound, and a very short echo makes it ring like metal.
void makeRobotic(Samples& samples, FrameRange range)
{
    constexpr double humHertz = 50;
    constexpr double ringSeconds = 0.008;
    constexpr float ringLoudness = 0.5F;
    const std::span<float> values = valuesIn(samples, range);
    const size_t delay = std::lround(ringSeconds * samples.rate) * samples.channels;
    for (size_t i = 0; i < values.size(); ++i) {
        const size_t frame = i / samples.channels;
        const auto hum = float(std::sin(2 * std::numbers::pi * humHertz * double(frame) / samples.rate));
        values[i] =
            std::clamp(values[i] * hum + (i < delay ? 0 : values[i - delay] * ringLoudness), -1.0F, 1.0F);
    }
}

void replaceFrames(Samples& samples, FrameRange range, const Samples& pasted)
{
    const Samples fitted = pasted.rate == samples.rate ? pasted : atRate(pasted, samples.rate);
    const FrameRange place{range.first, range.first + fitted.frameCount()};
    removeFrames(samples, range);
    insertSilence(samples, place);
    float* value = valuesIn(samples, place).data();
    for (qsizetype index = 0; index < fitted.frameCount(); ++index) {
        const StereoFrame frame = fitted.frame(index);
        *value++ = samples.channels == 1 ? (frame.left + frame.right) / 2 : frame.left;
        if (samples.channels == 2)
            *value++ = frame.right;
    }
}

double speedOfEdit(SoundEdit edit)
{
    return edit == SoundEdit::Faster ? speedStep : 1 / speedStep;
}

} // namespace

Samples partOf(const Samples& samples, FrameRange range)
{
    return {samples.rate, samples.channels,
            samples.values.mid(range.first * samples.channels, range.size() * samples.channels)};
}

EditedSound applyEdit(SoundEdit edit, Samples samples, FrameRange range, const Samples& pasted)
{
    const qsizetype framesAfter = samples.frameCount() - range.end;
    switch (edit) {
    case SoundEdit::Trim:
        removeFrames(samples, {range.end, samples.frameCount()});
        removeFrames(samples, {0, range.first});
        return {std::move(samples)};
    case SoundEdit::Cut:
        removeFrames(samples, range);
        break;
    case SoundEdit::Louder:
        applyGain(samples, range, loudnessStep, loudnessStep);
        break;
    case SoundEdit::Softer:
        applyGain(samples, range, 1 / loudnessStep, 1 / loudnessStep);
        break;
    case SoundEdit::Faster:
    case SoundEdit::Slower:
        changeSpeed(samples, range, speedOfEdit(edit));
        break;
    case SoundEdit::FadeIn:
        applyGain(samples, range, 0, 1);
        break;
    case SoundEdit::FadeOut:
        applyGain(samples, range, 1, 0);
        break;
    case SoundEdit::Reverse:
        reverseFrames(samples, range);
        break;
    case SoundEdit::Echo:
        addEcho(samples, range);
        break;
    case SoundEdit::Mute:
        applyGain(samples, range, 0, 0);
        break;
    case SoundEdit::Robot:
        makeRobotic(samples, range);
        break;
    case SoundEdit::Paste:
        replaceFrames(samples, range, pasted);
        break;
    }
    const FrameRange edited{range.first, samples.frameCount() - framesAfter};
    return {std::move(samples), edited};
}

qsizetype framesAfterEdit(SoundEdit edit, const Samples& samples, FrameRange range, const Samples& pasted)
{
    const qsizetype rest = samples.frameCount() - range.size();
    switch (edit) {
    case SoundEdit::Trim:
        return range.size();
    case SoundEdit::Cut:
        return rest;
    case SoundEdit::Faster:
    case SoundEdit::Slower:
        return rest + framesAtSpeed(range.size(), speedOfEdit(edit));
    case SoundEdit::Echo:
        return samples.frameCount() + echoDelayFrames(samples) * echoesHeard;
    case SoundEdit::Paste:
        return rest + framesAtSpeed(pasted.frameCount(), double(pasted.rate) / samples.rate);
    default:
        return samples.frameCount();
    }
}

Samples atRate(Samples samples, int rate)
{
    changeSpeed(samples, {0, samples.frameCount()}, double(samples.rate) / rate);
    samples.rate = rate;
    return samples;
}

} // namespace windfall
