#include "sprites/audio/sound_edits.h"

#include "sprites/audio/voices.h"

#include <algorithm>
#include <cmath>

namespace windfall {
namespace {

constexpr float loudnessStep = 1.4F;
constexpr double speedStep = 1.25;
constexpr double echoSeconds = 0.2;
constexpr float echoLoudness = 0.4F;
constexpr int echoesHeard = 4;

// `gainAt` is given the way through the part, from 0 to 1.
template <typename Gain>
Samples withGain(Samples part, const Gain& gainAt)
{
    const auto lastFrame = double(std::max<qsizetype>(part.frameCount() - 1, 1));
    for (qsizetype frame = 0, i = 0; i < part.values.size(); ++frame) {
        const auto gain = float(gainAt(double(frame) / lastFrame));
        for (int channel = 0; channel < part.channels; ++channel, ++i)
            part.values[i] = std::clamp(part.values[i] * gain, -1.0F, 1.0F);
    }
    return part;
}

Samples atSpeed(const Samples& part, double speed)
{
    Samples result{.rate = part.rate, .channels = part.channels};
    const auto frames = qsizetype(std::ceil(double(part.frameCount()) / speed));
    result.values.reserve(frames * part.channels);
    for (qsizetype frame = 0; frame < frames; ++frame) {
        for (int channel = 0; channel < part.channels; ++channel)
            result.values.append(valueBetweenFrames(part, double(frame) * speed, channel));
    }
    return result;
}

Samples backwards(Samples part)
{
    std::ranges::reverse(part.values);
    for (qsizetype i = 0; part.channels == 2 && i < part.values.size(); i += 2)
        part.values.swapItemsAt(i, i + 1);
    return part;
}

// The part grows, to give the echoes time to die away.
Samples withEcho(Samples part)
{
    const qsizetype delay = std::lround(echoSeconds * part.rate) * part.channels;
    part.values.resize(part.values.size() + delay * echoesHeard);
    for (qsizetype i = delay; i < part.values.size(); ++i)
        part.values[i] = std::clamp(part.values[i] + part.values[i - delay] * echoLoudness, -1.0F, 1.0F);
    return part;
}

Samples editedPart(SoundEdit edit, Samples part)
{
    switch (edit) {
    case SoundEdit::Trim:
        break;
    case SoundEdit::Cut:
        part.values.clear();
        break;
    case SoundEdit::Louder:
        return withGain(std::move(part), [](double) { return loudnessStep; });
    case SoundEdit::Softer:
        return withGain(std::move(part), [](double) { return 1 / loudnessStep; });
    case SoundEdit::Faster:
        return atSpeed(part, speedStep);
    case SoundEdit::Slower:
        return atSpeed(part, 1 / speedStep);
    case SoundEdit::FadeIn:
        return withGain(std::move(part), [](double progress) { return progress; });
    case SoundEdit::FadeOut:
        return withGain(std::move(part), [](double progress) { return 1 - progress; });
    case SoundEdit::Reverse:
        return backwards(std::move(part));
    case SoundEdit::Echo:
        return withEcho(std::move(part));
    }
    return part;
}

} // namespace

Samples partOf(const Samples& samples, FrameRange range)
{
    return {samples.rate, samples.channels,
            samples.values.mid(range.first * samples.channels, range.size() * samples.channels)};
}

EditedSound applyEdit(SoundEdit edit, const Samples& samples, FrameRange range)
{
    const Samples part = editedPart(edit, partOf(samples, range));
    if (edit == SoundEdit::Trim)
        return {part};
    Samples whole = partOf(samples, {0, range.first});
    whole.values += part.values;
    whole.values += partOf(samples, {range.end, samples.frameCount()}).values;
    return {whole, {range.first, range.first + part.frameCount()}};
}

} // namespace windfall
