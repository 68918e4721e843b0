#include "sprites/audio/instruments.h"

#include <array>

namespace windfall {
namespace {

using Tones = QList<Tone>;

// A sine at `ratio` times the note, which dies away by itself unless `decay` is zero.
Tone partial(double ratio, double volume, double decay = 0, double attack = 0.003)
{
    return {.pitch = {ratio}, .volume = volume, .attack = attack, .decay = decay};
}

// A string that is plucked: bright at first, and duller as it rings.
Tones plucked(Wave wave, double brightness, double twang, double ring)
{
    return {{.wave = wave,
             .pitch = {1},
             .volume = 0.22,
             .attack = 0.002,
             .decay = twang,
             .lowpass = {brightness}},
            partial(1, 0.3, ring),
            partial(2, 0.1, ring * 0.6)};
}

// Pitches and filters are multiples of the note's frequency.
Tones instrumentTones(int instrument)
{
    constexpr Wobble singing{.rate = 5.4, .depth = 0.13};
    const std::array<Tones, instrumentCount> instruments = {{
        // Piano: stiff strings have partials that are slightly sharp.
        {partial(1, 0.3, 2), partial(1.002, 0.08, 2.4), partial(2.003, 0.17, 1.4), partial(3.008, 0.08, 1),
         partial(4.017, 0.06, 0.7), partial(5.03, 0.04, 0.5), partial(6.05, 0.02, 0.3)},
        // Electric piano
        {{.pitch = {1}, .volume = 0.42, .decay = 2.6, .tremolo = {4.5, 0.3}},
         partial(2, 0.05, 1.2),
         partial(7, 0.05, 0.25),
         partial(14, 0.03, 0.1)},
        // Organ
        {partial(1, 0.17, 0, 0.01),
         partial(2, 0.14, 0, 0.01),
         partial(3, 0.09, 0, 0.01),
         partial(4, 0.09, 0, 0.01),
         {.pitch = {8}, .volume = 0.06, .tremolo = {6.5, 0.5}}},
        // Guitar
        plucked(Wave::Saw, 7, 0.8, 1.5),
        // Electric guitar
        {{.wave = Wave::Square, .pitch = {1}, .volume = 0.17, .decay = 3, .lowpass = {9}, .resonance = 2.5},
         {.wave = Wave::Saw, .pitch = {2.004}, .volume = 0.11, .decay = 2, .lowpass = {12}}},
        // Bass
        plucked(Wave::Square, 2.5, 0.35, 1.1),
        // Pizzicato
        plucked(Wave::Saw, 4, 0.12, 0.28),
        // Cello
        {{.wave = Wave::Saw,
          .pitch = {1},
          .volume = 0.3,
          .attack = 0.11,
          .release = 0.15,
          .lowpass = {7},
          .vibrato = singing}},
        // Trombone: the lips take a moment to find the note.
        {{.wave = Wave::Saw,
          .pitch = {1},
          .volume = 0.25,
          .attack = 0.05,
          .lowpass = {3.5},
          .resonance = 2.6},
         {.wave = Wave::Saw, .pitch = {0.97}, .volume = 0.1, .attack = 0.02, .decay = 0.07, .lowpass = {4}}},
        // Clarinet: a closed pipe has only odd partials.
        {{.wave = Wave::Square, .pitch = {1}, .volume = 0.22, .attack = 0.04, .lowpass = {5}}},
        // Saxophone
        {{.wave = Wave::Saw,
          .pitch = {1},
          .volume = 0.24,
          .attack = 0.03,
          .lowpass = {9},
          .highpass = {1.7},
          .resonance = 1.7,
          .vibrato = {5, 0.09}},
         {.wave = Wave::Noise, .volume = 0.04, .attack = 0.02, .lowpass = {10}, .highpass = {4}}},
        // Flute
        {{.pitch = {1}, .volume = 0.3, .attack = 0.08, .vibrato = {5, 0.08}, .tremolo = {5, 0.2}},
         partial(2, 0.1, 0, 0.1),
         partial(3, 0.03, 0, 0.1),
         {.wave = Wave::Noise, .volume = 0.04, .attack = 0.04, .lowpass = {6}, .highpass = {2}}},
        // Wooden flute: it starts with a puff.
        {{.wave = Wave::Triangle, .pitch = {1}, .volume = 0.36, .attack = 0.03, .lowpass = {4}},
         {.wave = Wave::Noise,
          .volume = 0.3,
          .decay = 0.12,
          .lowpass = {3},
          .highpass = {2},
          .resonance = 2}},
        // Bassoon: its lowest partial is weak.
        {partial(1, 0.09, 0, 0.04), partial(2, 0.22, 0, 0.04), partial(3, 0.17, 0, 0.05),
         partial(4, 0.05, 0, 0.05), partial(5, 0.04, 0, 0.06)},
        // Choir: voices that never quite agree.
        {{.wave = Wave::Saw,
          .pitch = {0.996},
          .volume = 0.13,
          .attack = 0.2,
          .release = 0.3,
          .lowpass = {2.8},
          .resonance = 3,
          .vibrato = singing},
         {.wave = Wave::Saw,
          .pitch = {1.004},
          .volume = 0.13,
          .attack = 0.25,
          .release = 0.3,
          .lowpass = {4.2},
          .resonance = 3,
          .vibrato = {4.7, 0.16}}},
        // Vibraphone
        {{.pitch = {1}, .volume = 0.42, .decay = 3.5, .release = 0.4, .tremolo = {5.5, 0.6}},
         partial(4, 0.15, 0.9),
         partial(10, 0.03, 0.2)},
        // Music box
        {partial(1, 0.3, 1.3, 0.001), partial(2, 0.06, 1), partial(6.27, 0.16, 0.6, 0.001),
         partial(17.5, 0.06, 0.15, 0.001)},
        // Steel drum
        {partial(1, 0.28, 0.8), partial(2.01, 0.26, 0.7, 0.03), partial(2.98, 0.11, 0.5, 0.05),
         partial(4.1, 0.06, 0.3, 0.02)},
        // Marimba
        {partial(1, 0.55, 0.5), partial(3.93, 0.17, 0.12), partial(9.2, 0.05, 0.03)},
        // Synth lead
        {{.wave = Wave::Saw, .pitch = {1}, .volume = 0.16},
         {.wave = Wave::Square, .pitch = {1.004}, .volume = 0.1}},
        // Synth pad
        {{.wave = Wave::Saw,
          .pitch = {0.997},
          .volume = 0.16,
          .attack = 0.35,
          .release = 0.5,
          .lowpass = {1.5, 6}},
         {.wave = Wave::Triangle, .pitch = {1.003}, .volume = 0.16, .attack = 0.35, .release = 0.5},
         {.wave = Wave::Triangle, .pitch = {2.005}, .volume = 0.08, .attack = 0.5, .release = 0.5}},
    }};
    return instruments.at(instrument);
}

// A skin, block or bell that rings at `pitch`.
Tone struck(Sweep pitch, double volume, double decay)
{
    return {
        .pitch = std::move(pitch), .length = 2.5 * decay, .volume = volume, .attack = 0.001, .decay = decay};
}

// Noise between two frequencies.
Tone hiss(double lowest, double highest, double volume, double decay, double start = 0)
{
    return {.wave = Wave::Noise,
            .start = start,
            .length = 2.5 * decay,
            .volume = volume,
            .attack = 0.001,
            .decay = decay,
            .lowpass = {highest},
            .highpass = {lowest}};
}

// The clang of a cymbal: square waves that are out of tune with each other, with their low end removed.
Tones clang(double lowest, double volume, double decay)
{
    Tones tones{hiss(lowest, 16000, 3 * volume, decay)};
    for (const double pitch : {317.0, 463.0, 587.0, 829.0}) {
        tones.append(struck({pitch}, volume, decay));
        tones.last().wave = Wave::Square;
        tones.last().highpass = {lowest};
    }
    return tones;
}

// A stick drawn over ridges, or beads that rattle.
Tone rasp(double frequency, double ridgesPerSecond, double length, double attack, double decay)
{
    return {.wave = Wave::Noise,
            .length = length,
            .volume = 0.35,
            .attack = attack,
            .decay = decay,
            .lowpass = {frequency * 1.2},
            .highpass = {frequency},
            .resonance = 2.2,
            .tremolo = {ridgesPerSecond, 1}};
}

} // namespace

QList<Tone> noteTones(int instrument, double midiNote, double seconds)
{
    constexpr double shortestRelease = 0.08;
    if (instrument < 0 || instrument >= instrumentCount)
        return {};
    Tones tones = instrumentTones(instrument);
    for (Tone& tone : tones) {
        tone.release = std::max(tone.release, shortestRelease);
        tone.length = seconds + tone.release;
        for (Sweep* sweep : {&tone.pitch, &tone.lowpass, &tone.highpass}) {
            for (double& frequency : *sweep)
                frequency *= midiNoteFrequency(midiNote);
        }
    }
    return tones;
}

QList<Tone> drumTones(int drum)
{
    const QList<Tones> drums = {
        {struck({230, 170}, 0.4, 0.1), hiss(1500, 9000, 0.55, 0.18)},                        // Snare drum
        {struck({130, 55, 48, 44, 42}, 0.85, 0.22), hiss(300, 2500, 0.25, 0.015)},           // Bass drum
        {struck({480}, 0.3, 0.03), struck({1650}, 0.3, 0.025), hiss(2000, 7000, 0.4, 0.02)}, // Side stick
        clang(2500, 0.12, 1.3),                                                              // Crash cymbal
        clang(7000, 0.13, 0.45),                                                             // Open hi-hat
        clang(7000, 0.14, 0.06),                                                             // Closed hi-hat
        {rasp(7500, 28, 0.45, 0.002, 0.25), struck({5300}, 0.1, 0.2), struck({6900}, 0.1, 0.2)}, // Tambourine
        {hiss(900, 2600, 1, 0.015), hiss(900, 2600, 1, 0.015, 0.012),
         hiss(900, 2600, 1.1, 0.13, 0.025)},                      // Hand clap
        {struck({2450}, 0.55, 0.06)},                             // Claves
        {struck({880}, 0.55, 0.06), struck({2330}, 0.15, 0.025)}, // Wood block
        {struck({560}, 0.3, 0.25), struck({845}, 0.25, 0.22), struck({1690}, 0.1, 0.12),
         struck({2530}, 0.08, 0.08)}, // Cowbell
        {struck({1480}, 0.08, 1.4), struck({4130}, 0.15, 1.3), struck({6620}, 0.12, 1),
         struck({8900}, 0.08, 0.8)},                                       // Triangle
        {struck({440, 390, 385}, 0.6, 0.1), hiss(1000, 4000, 0.2, 0.012)}, // Bongo
        {struck({230, 205, 200}, 0.6, 0.24), struck({330}, 0.15, 0.1), hiss(600, 3000, 0.2, 0.012)}, // Conga
        {rasp(9000, 0, 0.16, 0.04, 0.07)},                                                           // Cabasa
        {rasp(2300, 42, 0.38, 0.1, 0)},                                                              // Guiro
        {rasp(3200, 24, 1.4, 0.002, 0.8), struck({620}, 0.25, 0.04)}, // Vibraslap
        {{.wave = Wave::Triangle,
          .pitch = {380, 720, 660, 330},
          .length = 0.32,
          .attack = 0.03,
          .release = 0.1}}, // Cuica
    };
    return drums.value(drum);
}

} // namespace windfall
