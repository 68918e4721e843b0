#include "app/features/sound/speaker.h"

#include <QAudioSink>
#include <QEventLoop>
#include <QMediaDevices>

#include <cstring>

namespace windfall {
namespace {

constexpr int idleCheckMs = 2000;
constexpr int deviceBufferUs = 80'000;

// The mixer's frames as an endless stream of 16-bit values.
class MixerStream final : public QIODevice {
public:
    explicit MixerStream(Mixer& mixer) : m_mixer(mixer) { open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return qint64(Mixer::rate) * frameBytes; }

protected:
    qint64 readData(char* data, qint64 mostBytes) override
    {
        m_frames.resize(mostBytes / frameBytes);
        m_mixer.pull(m_frames);
        for (const StereoFrame& frame : m_frames) {
            const qint16 values[] = {qint16(frame.left * 32767), qint16(frame.right * 32767)};
            std::memcpy(data, values, frameBytes);
            data += frameBytes;
        }
        return qint64(m_frames.size()) * frameBytes;
    }

    qint64 writeData(const char*, qint64) override { return -1; }

private:
    static constexpr int frameBytes = 2 * sizeof(qint16);

    Mixer& m_mixer;
    std::vector<StereoFrame> m_frames;
};

// Returns when its thread is told to quit, or when the device fails or is unplugged.
void feedDevice(const QAudioDevice& device, Mixer& mixer)
{
    QAudioFormat format;
    format.setSampleRate(Mixer::rate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);

    QEventLoop loop;
    MixerStream stream(mixer);
    QAudioSink sink(device, format);
    sink.setBufferSize(format.bytesForDuration(deviceBufferUs));
    QObject::connect(&sink, &QAudioSink::stateChanged, &loop, [&loop](QAudio::State state) {
        if (state == QAudio::StoppedState)
            loop.quit();
    });
    sink.start(&stream);
    if (sink.state() != QAudio::StoppedState)
        loop.exec();
    sink.stop();
}

} // namespace

Speaker::Speaker(QObject* parent) : QObject(parent)
{
    m_idleCheck.setInterval(idleCheckMs);
    connect(&m_idleCheck, &QTimer::timeout, this, &Speaker::closeIfIdle);
}

Speaker::~Speaker()
{
    close();
}

void Speaker::play(quint64 voice, const Sound& sound, const VoiceSettings& settings)
{
    if (open())
        m_mixer.play(voice, sound, settings);
}

void Speaker::adjust(quint64 voice, const VoiceSettings& settings)
{
    m_mixer.adjust(voice, settings);
}

void Speaker::stop(quint64 voice)
{
    m_mixer.stop(voice);
}

void Speaker::stopAll()
{
    m_mixer.stopAll();
}

void Speaker::playNote(int instrument, double midiNote, double seconds, double volume)
{
    if (open())
        m_mixer.playNote(instrument, midiNote, seconds, volume);
}

void Speaker::playDrum(int drum, double volume)
{
    if (open())
        m_mixer.playDrum(drum, volume);
}

// A device that is missing or has failed is looked for again only after the next idle check.
bool Speaker::open()
{
    m_wasSilent = false;
    if (!m_idleCheck.isActive()) {
        m_idleCheck.start();
        if (const QAudioDevice device = QMediaDevices::defaultAudioOutput(); !device.isNull()) {
            m_feeder.reset(QThread::create([this, device] { feedDevice(device, m_mixer); }));
            m_feeder->start(QThread::HighPriority);
        }
    }
    return m_feeder && !m_feeder->isFinished();
}

void Speaker::close()
{
    m_idleCheck.stop();
    if (m_feeder) {
        m_feeder->quit();
        m_feeder->wait();
        m_feeder.reset();
    }
    m_mixer.clear();
}

void Speaker::closeIfIdle()
{
    if (m_wasSilent || !m_feeder || m_feeder->isFinished())
        close();
    m_wasSilent = m_mixer.isSilent();
}

} // namespace windfall
