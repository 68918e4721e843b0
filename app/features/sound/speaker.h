#pragma once

#include "sprites/audio/mixer.h"

#include <QThread>
#include <QTimer>

namespace windfall {

// Plays through the computer's sound device, which it opens for the first sound and closes again after
// a few seconds of silence. Without a device it does nothing. A thread of its own feeds the device, so
// a busy window does not make the sound stutter.
class Speaker final : public QObject, public AudioOutput {
public:
    explicit Speaker(QObject* parent = nullptr);
    ~Speaker() override;

    void play(quint64 voice, const Sound& sound, const VoiceSettings& settings) override;
    void adjust(quint64 voice, const VoiceSettings& settings) override;
    void stop(quint64 voice) override;
    void stopAll() override;
    void playNote(int instrument, double midiNote, double seconds, double volume) override;
    void playDrum(int drum, double volume) override;

private:
    // False if there is no device.
    bool open();
    void close();
    void closeIfIdle();

    Mixer m_mixer;
    std::unique_ptr<QThread> m_feeder;
    QTimer m_idleCheck;
    bool m_wasSilent = false; // At the last check, with nothing played since.
};

} // namespace windfall
