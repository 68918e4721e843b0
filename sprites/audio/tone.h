#pragma once

#include <QList>

namespace windfall {

enum class Wave : quint8 { Sine, Triangle, Square, Saw, Noise };

// Frequencies in hertz, spread evenly over a tone's length. The tone glides from each to the next.
using Sweep = QList<double>;

// A slow, regular change of pitch or loudness.
struct Wobble {
    double rate = 0; // Times a second.
    double depth = 0;
};

// The one building block of every synthesised sound, instrument and drum. Times are in seconds.
struct Tone {
    Wave wave = Wave::Sine;
    Sweep pitch = {440};
    double start = 0;
    double length = 0.25;
    double volume = 0.5;
    double attack = 0.005; // The time to rise from silence.
    double decay = 0;      // The time to die away to a tenth. Zero: it holds.
    double release = 0.02; // The end of `length` that fades to silence.
    Sweep lowpass;         // Empty: no filter.
    Sweep highpass;
    double resonance = 0.7; // The filters' Q: above 1 they ring.
    Wobble vibrato;         // Its depth is in semitones.
    Wobble tremolo;         // Its depth is from 0 to 1.
};

// Produces a tone's samples piece by piece, the same ones every time, however the pieces are cut.
class ToneGenerator {
public:
    ToneGenerator(Tone tone, int rate);

    // Adds the next `count` samples to `output`.
    void addTo(float* output, qsizetype count);
    bool isFinished() const { return m_frame >= m_endFrame; }

private:
    // A two-pole state-variable filter, which stays stable while its frequency moves.
    struct Filter {
        double gain = 0;
        double damping = 0;
        double bandState = 0;
        double lowState = 0;

        struct Bands {
            double low;
            double high;
        };
        Bands split(double input);
    };

    void updateControls();
    double levelAt(qint64 frame) const;
    double nextWaveSample();

    Tone m_tone;
    double m_rate;
    qint64 m_frame; // Negative until the tone starts.
    qint64 m_endFrame;
    double m_phase = 0;
    double m_phaseStep = 0;
    double m_level = 0;
    double m_levelStep = 0;
    quint32 m_noise;
    Filter m_lowpass;
    Filter m_highpass;
};

double midiNoteFrequency(double note);

} // namespace windfall
