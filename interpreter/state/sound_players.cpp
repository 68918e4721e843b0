#include "interpreter/state/sound_players.h"

#include <algorithm>

namespace windfall {
namespace {

double playingSpeed(const Target& target)
{
    return std::pow(2.0, target.pitch / 120);
}

VoiceSettings voiceSettings(const Target& target)
{
    return {.volume = target.pose.volume, .pitch = target.pitch, .pan = target.pan};
}

} // namespace

void SoundPlayers::play(const Target& target, const Sprite& sprite, int sound, Ticket ticket, bool isAwaited,
                        double nowMs, AudioOutput* output)
{
    // Scratch does not rewind a sound that the same target has only just started.
    constexpr double justStartedMs = 25;
    const auto earlier = std::ranges::find_if(m_playing, [&](const Playing& playing) {
        return playing.sound == sound && playing.sprite == sprite.id;
    });
    if (earlier != m_playing.end()) {
        if (earlier->target == target.id && nowMs - earlier->startMs < justStartedMs) {
            earlier->ticket = ticket;
            earlier->isAwaited = isAwaited;
            return;
        }
        if (output)
            output->stop(earlier->voice);
        m_playing.erase(earlier);
    }
    const double speed = playingSpeed(target);
    m_playing.push_back({.sprite = sprite.id,
                         .sound = sound,
                         .target = target.id,
                         .voice = ticket,
                         .ticket = ticket,
                         .isAwaited = isAwaited,
                         .startMs = nowMs,
                         .endMs = nowMs + sprite.sounds[sound].lengthMs() / speed,
                         .speed = speed});
    if (output)
        output->play(ticket, sprite.sounds[sound], voiceSettings(target));
}

void SoundPlayers::follow(const Target& target, double nowMs, AudioOutput* output)
{
    for (Playing& playing : m_playing) {
        if (playing.target != target.id)
            continue;
        if (const double speed = playingSpeed(target); speed != playing.speed)
            playing.endMs = nowMs + (playing.endMs - nowMs) * std::exchange(playing.speed, speed) / speed;
        if (output)
            output->adjust(playing.voice, voiceSettings(target));
    }
}

void SoundPlayers::stopAwaited(TargetId target, AudioOutput* output)
{
    std::erase_if(m_playing, [&](const Playing& playing) {
        const bool stops = playing.target == target && playing.isAwaited;
        if (stops && output)
            output->stop(playing.voice);
        return stops;
    });
}

void SoundPlayers::stopAll(AudioOutput* output)
{
    m_playing.clear();
    if (output)
        output->stopAll();
}

void SoundPlayers::disown(TargetId target)
{
    for (Playing& playing : m_playing) {
        if (playing.target == target)
            playing.target = noTarget;
    }
}

void SoundPlayers::dropFinished(double nowMs)
{
    std::erase_if(m_playing, [&](const Playing& playing) { return playing.endMs <= nowMs; });
}

bool SoundPlayers::holds(Ticket ticket) const
{
    return std::ranges::find(m_playing, ticket, &Playing::ticket) != m_playing.end();
}

} // namespace windfall
