#include "app/platform/desktop/sound_stream.h"

#include "sprites/audio/mixer.h"

#include <pulse/pulseaudio.h>

#include <cstring>

// PulseAudio, which PipeWire speaks too. The server keeps a stream that names no device on the default one.

namespace windfall {
namespace {

constexpr pa_usec_t outputLatencyUs = 80'000;
constexpr pa_usec_t inputLatencyUs = 40'000;
constexpr quint32 serversChoice = ~0U;

// One stream on a connection of its own, so that a server that was restarted is found again.
class PulseConnection {
public:
    PulseConnection() = default;
    ~PulseConnection()
    {
        if (m_context)
            pa_context_disconnect(m_context.get());
    }
    Q_DISABLE_COPY_MOVE(PulseConnection)

    bool open(pa_stream_direction_t direction)
    {
        m_context.reset(m_loop ? pa_context_new(pa_mainloop_get_api(m_loop.get()), "Windfall") : nullptr);
        if (!m_context || pa_context_connect(m_context.get(), nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0
            || !waitUntil([this] { return pa_context_get_state(m_context.get()) == PA_CONTEXT_READY; }))
            return false;
        const bool plays = direction == PA_STREAM_PLAYBACK;
        const pa_sample_spec format{PA_SAMPLE_FLOAT32NE, Mixer::rate, quint8(plays ? 2 : 1)};
        const pa_buffer_attr buffers{.maxlength = serversChoice,
                                     .tlength = quint32(pa_usec_to_bytes(outputLatencyUs, &format)),
                                     .prebuf = serversChoice,
                                     .minreq = serversChoice,
                                     .fragsize = quint32(pa_usec_to_bytes(inputLatencyUs, &format))};
        m_stream.reset(pa_stream_new(m_context.get(), "Windfall", &format, nullptr));
        if (!m_stream)
            return false;
        const int status =
            plays ? pa_stream_connect_playback(stream(), nullptr, &buffers, PA_STREAM_ADJUST_LATENCY, nullptr,
                                               nullptr)
                  : pa_stream_connect_record(stream(), nullptr, &buffers, PA_STREAM_ADJUST_LATENCY);
        return status == 0 && waitUntil([this] { return pa_stream_get_state(stream()) == PA_STREAM_READY; });
    }

    pa_stream* stream() const { return m_stream.get(); }

    // False if the server or the stream fails first.
    bool waitUntil(const std::function<bool()>& isDone)
    {
        while (isAlive() && !isDone()) {
            if (pa_mainloop_iterate(m_loop.get(), 1, nullptr) < 0)
                return false;
        }
        return isAlive();
    }

private:
    bool isAlive() const
    {
        return PA_CONTEXT_IS_GOOD(pa_context_get_state(m_context.get()))
               && (!m_stream || PA_STREAM_IS_GOOD(pa_stream_get_state(stream())));
    }

    std::unique_ptr<pa_mainloop, decltype(&pa_mainloop_free)> m_loop{pa_mainloop_new(), pa_mainloop_free};
    std::unique_ptr<pa_context, decltype(&pa_context_unref)> m_context{nullptr, pa_context_unref};
    std::unique_ptr<pa_stream, decltype(&pa_stream_unref)> m_stream{nullptr, pa_stream_unref};
};

struct PulseOutput final : OutputStream {
    bool write(std::span<const StereoFrame> frames) override
    {
        return pulse.waitUntil([this] { return pa_stream_writable_size(pulse.stream()) > 0; })
               && pa_stream_write(pulse.stream(), frames.data(), frames.size_bytes(), nullptr, 0,
                                  PA_SEEK_RELATIVE)
                      == 0;
    }

    PulseConnection pulse;
};

struct PulseInput final : InputStream {
    QList<float> read() override
    {
        const void* bytes = nullptr;
        size_t size = 0;
        if (!pulse.waitUntil([this] { return pa_stream_readable_size(pulse.stream()) > 0; }) || isMonitor()
            || pa_stream_peek(pulse.stream(), &bytes, &size) < 0)
            return {};
        QList<float> values(qsizetype(size / sizeof(float)));
        if (bytes) // Or else it is a gap.
            std::memcpy(values.data(), bytes, values.size() * sizeof(float));
        pa_stream_drop(pulse.stream());
        return values;
    }

    // With no microphone left, the server offers what the speaker plays.
    bool isMonitor() const
    {
        return QByteArrayView(pa_stream_get_device_name(pulse.stream())).endsWith(".monitor");
    }

    PulseConnection pulse;
};

} // namespace

std::unique_ptr<OutputStream> openOutputStream()
{
    auto output = std::make_unique<PulseOutput>();
    return output->pulse.open(PA_STREAM_PLAYBACK) ? std::move(output) : nullptr;
}

std::unique_ptr<InputStream> openInputStream()
{
    auto input = std::make_unique<PulseInput>();
    return input->pulse.open(PA_STREAM_RECORD) ? std::move(input) : nullptr;
}

} // namespace windfall
