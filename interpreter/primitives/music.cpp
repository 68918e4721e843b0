#include "interpreter/primitives/categories.h"

namespace windfall {
namespace {

constexpr int instrumentCount = 21;
constexpr int drumCount = 18;

// Counts from 0 and wraps, as the menus' numbers do when a reporter gives them.
int menuChoice(double number, int count)
{
    const double index = wrapInto(roundHalfUp(number) - 1, 0, count - 1);
    return index >= 0 && index < count ? int(index) : 0;
}

// Scratch 1.4 had General MIDI's 128 instruments, in 16 families of 8. Each family gets its nearest here.
int instrumentOfMidi(double number)
{
    constexpr std::array<int, 16> byFamily = {0, 16, 2, 3, 5, 7, 7, 8, 10, 11, 19, 20, 20, 3, 17, 20};
    return byFamily.at(size_t(menuChoice(number, 128) / 8));
}

// Likewise for General MIDI's drums, which run from key 35.
int drumOfMidi(double key)
{
    constexpr std::array<quint8, 47> byKey = {1,  1,  2,  0,  7,  0,  1,  5,  1, 5,  1,  4,  1,  1,  3,  1,
                                              4,  3,  4,  6,  3,  10, 3,  16, 4, 12, 12, 13, 13, 13, 12, 12,
                                              10, 10, 14, 14, 17, 17, 15, 15, 8, 9,  9,  17, 17, 11, 11};
    constexpr int sideStick = 2;
    const double index = roundHalfUp(key) - 35;
    return index >= 0 && index < byKey.size() ? byKey.at(size_t(index)) : sideStick;
}

// Calls `strike` with the length in seconds on the first try, and lasts that long.
template <typename Strike>
Flow lastForBeats(BlockCall& call, int beatsArgument, Strike strike)
{
    const double seconds = 60 / call.world.tempo() * std::clamp(call.number(beatsArgument), 0.0, 100.0);
    if (!call.beginWait(seconds * 1000))
        return call.isWaitOver() ? Flow::Next : Flow::Retry;
    if (call.outputs.audio)
        strike(*call.outputs.audio, seconds);
    return Flow::Retry;
}

Flow playDrum(BlockCall& call, int drum)
{
    return lastForBeats(call, 1,
                        [&](AudioOutput& audio, double) { audio.playDrum(drum, call.target.pose.volume); });
}

Flow playNote(BlockCall& call)
{
    if (!call.thread.wait.hasBegun && call.number(1) <= 0)
        return Flow::Next;
    return lastForBeats(call, 1, [&](AudioOutput& audio, double seconds) {
        audio.playNote(call.target.instrument, std::clamp(call.number(0), 0.0, 130.0), seconds,
                       call.target.pose.volume);
    });
}

void setTempo(BlockCall& call, double tempo)
{
    call.world.setTempo(std::clamp(tempo, 20.0, 500.0));
}

} // namespace

void registerMusic(Primitives& primitives)
{
    primitives.addCommand("music_playDrumForBeats", [](BlockCall& call) {
        return playDrum(call, menuChoice(call.number(0), drumCount));
    });
    primitives.addCommand("music_midiPlayDrumForBeats",
                          [](BlockCall& call) { return playDrum(call, drumOfMidi(call.number(0))); });
    primitives.addCommand("music_restForBeats",
                          [](BlockCall& call) { return lastForBeats(call, 0, [](AudioOutput&, double) {}); });
    primitives.addCommand("music_playNoteForBeats", playNote);
    primitives.addCommand("music_setInstrument", [](BlockCall& call) {
        call.target.instrument = menuChoice(call.number(0), instrumentCount);
    });
    primitives.addCommand("music_midiSetInstrument",
                          [](BlockCall& call) { call.target.instrument = instrumentOfMidi(call.number(0)); });
    primitives.addCommand("music_setTempo", [](BlockCall& call) { setTempo(call, call.number(0)); });
    primitives.addCommand("music_changeTempo",
                          [](BlockCall& call) { setTempo(call, call.number(0) + call.world.tempo()); });
    primitives.addReporter("music_getTempo", [](BlockCall& call) { return call.world.tempo(); });
}

} // namespace windfall
