#include "sprites/audio/mixer.h"

#include "sprites/audio/instruments.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace windfall {
namespace {

constexpr int glideFrames = Mixer::rate / 50;
constexpr float limiterRecovery = 4.0F / Mixer::rate;

double clampedSetting(double value, double least, double most)
{
    return std::isnan(value) ? 0 : std::clamp(value, least, most);
}

} // namespace

void Mixer::Channel::apply(const VoiceSettings& settings)
{
    speed = std::exp2(clampedSetting(settings.pitch, -360, 360) / 120);
    const auto volume = float(clampedSetting(settings.volume, 0, 100) / 100);
    const double pan = clampedSetting(settings.pan, -100, 100);
    // Scratch leaves a centred sound alone. Any other it makes mono, and shares out with equal power.
    const double angle = (pan + 100) / 200 * std::numbers::pi / 2;
    const float left = volume * float(std::cos(angle)) / 2;
    const float right = volume * float(std::sin(angle)) / 2;
    target = pan == 0 ? Gains{volume, volume} : Gains{left, right, left, right};
    framesToTarget = glideFrames;
}

void Mixer::Channel::fadeOut()
{
    if (std::exchange(isStopping, true))
        return;
    id.reset();
    target = {};
    framesToTarget = glideFrames;
}

void Mixer::Channel::addTo(std::span<StereoFrame> output, std::span<const StereoFrame> input)
{
    for (size_t i = 0; i < output.size(); ++i) {
        if (framesToTarget > 0) {
            for (const auto gain :
                 {&Gains::left, &Gains::right, &Gains::leftFromRight, &Gains::rightFromLeft})
                gains.*gain += (target.*gain - gains.*gain) / float(framesToTarget);
            --framesToTarget;
        }
        output[i].left += input[i].left * gains.left + input[i].right * gains.leftFromRight;
        output[i].right += input[i].right * gains.right + input[i].left * gains.rightFromLeft;
    }
}

void Mixer::play(quint64 voice, const Sound& sound, const VoiceSettings& settings)
{
    stop(voice);
    start(voice, std::make_unique<SampleVoice>(sound.asset.bytes, rate), settings);
}

void Mixer::adjust(quint64 voice, const VoiceSettings& settings)
{
    if (const auto channel = std::ranges::find(m_channels, std::optional(voice), &Channel::id);
        channel != m_channels.end())
        channel->apply(settings);
}

void Mixer::stop(quint64 voice)
{
    if (const auto channel = std::ranges::find(m_channels, std::optional(voice), &Channel::id);
        channel != m_channels.end())
        channel->fadeOut();
}

void Mixer::stopAll()
{
    std::ranges::for_each(m_channels, &Channel::fadeOut);
}

void Mixer::playNote(int instrument, double midiNote, double seconds, double volume)
{
    const QList<Tone> tones =
        noteTones(instrument, clampedSetting(midiNote, 0, 130), clampedSetting(seconds, 0, 3600));
    start(std::nullopt, std::make_unique<ToneVoice>(tones, rate), {.volume = volume});
}

void Mixer::playDrum(int drum, double volume)
{
    start(std::nullopt, std::make_unique<ToneVoice>(drumTones(drum), rate), {.volume = volume});
}

void Mixer::pull(std::span<StereoFrame> frames)
{
    std::ranges::fill(frames, StereoFrame());
    m_voiceFrames.resize(frames.size());
    std::erase_if(m_channels, [](const Channel& channel) { return channel.isStopping && !channel.hasBegun; });
    for (Channel& channel : m_channels) {
        channel.hasBegun = true;
        const bool hasMore = channel.voice->render(m_voiceFrames, channel.speed);
        channel.addTo(frames, m_voiceFrames);
        if (!hasMore || (channel.isStopping && channel.framesToTarget == 0))
            channel.voice.reset();
    }
    std::erase_if(m_channels, [](const Channel& channel) { return !channel.voice; });
    limit(frames);
}

bool Mixer::isSilent() const
{
    return m_channels.empty();
}

void Mixer::clear()
{
    m_channels.clear();
}

void Mixer::start(std::optional<quint64> id, std::unique_ptr<Voice> voice, const VoiceSettings& settings)
{
    Channel channel{.id = id, .voice = std::move(voice)};
    channel.apply(settings);
    channel.gains = channel.target;

    if (size_t(std::ranges::count(m_channels, false, &Channel::isStopping)) >= mostVoices)
        std::ranges::find(m_channels, false, &Channel::isStopping)->fadeOut();
    // A script can start sounds far faster than they fade.
    if (m_channels.size() >= 2 * mostVoices)
        m_channels.erase(std::ranges::find(m_channels, true, &Channel::isStopping));
    m_channels.push_back(std::move(channel));
}

// Turns everything down for a moment where it would be too loud, which is gentler than cutting peaks off.
void Mixer::limit(std::span<StereoFrame> frames)
{
    for (StereoFrame& frame : frames) {
        const float peak = std::max({std::abs(frame.left), std::abs(frame.right), 1.0F});
        m_limiterGain = std::min(m_limiterGain + limiterRecovery, 1 / peak);
        frame = {frame.left * m_limiterGain, frame.right * m_limiterGain};
    }
}

} // namespace windfall
