#include "app/features/sound/microphone.h"

#include <QAudioSource>
#include <QMediaDevices>

namespace windfall {
namespace {

QAudioFormat recordingFormat(const QAudioDevice& device)
{
    QAudioFormat format;
    format.setSampleRate(48000);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    return device.isFormatSupported(format) ? format : device.preferredFormat();
}

class DeviceMicrophone final : public Microphone {
public:
    explicit DeviceMicrophone(const QAudioDevice& device) : m_source(device, recordingFormat(device))
    {
        // Small pieces keep the wave lively, and lose little when the recording stops.
        constexpr int pieceUs = 80'000;
        m_source.setBufferSize(m_source.format().bytesForDuration(pieceUs));
        connect(&m_source, &QAudioSource::stateChanged, this, [this](QAudio::State state) {
            if (state == QAudio::StoppedState && m_source.error() != QAudio::NoError)
                Q_EMIT failed();
        });
    }
    ~DeviceMicrophone() override { m_source.disconnect(this); }

    void start() override
    {
        m_unread.clear();
        QIODevice* input = m_source.start();
        if (input && m_source.error() == QAudio::NoError)
            connect(input, &QIODevice::readyRead, this, [this, input] { take(input->readAll()); });
        else
            Q_EMIT failed();
    }

    void stop() override { m_source.stop(); }

private:
    void take(const QByteArray& bytes)
    {
        const QAudioFormat format = m_source.format();
        m_unread += bytes;
        Samples samples{.rate = format.sampleRate(),
                        .values = QList<float>(m_unread.size() / format.bytesPerFrame())};
        const char* next = m_unread.constData();
        for (float& value : samples.values) {
            for (int channel = 0; channel < format.channelCount(); ++channel, next += format.bytesPerSample())
                value += format.normalizedSampleValue(next) / float(format.channelCount());
        }
        m_unread.remove(0, next - m_unread.constData());
        Q_EMIT heard(samples);
    }

    QAudioSource m_source;
    QByteArray m_unread; // Less than a frame.
};

} // namespace

std::unique_ptr<Microphone> Microphone::find()
{
    const QAudioDevice device = QMediaDevices::defaultAudioInput();
    return device.isNull() ? nullptr : std::make_unique<DeviceMicrophone>(device);
}

} // namespace windfall
