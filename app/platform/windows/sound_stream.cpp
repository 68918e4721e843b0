#include "app/platform/desktop/sound_stream.h"

#include "app/platform/windows/handle.h"
#include "sprites/audio/mixer.h"

#include <array>
#include <mmreg.h>
#include <mmsystem.h>

// The wave mapper converts to any device's own format, and moves with the default device.

namespace windfall {
namespace {

WAVEFORMATEX floatFormat(WORD channels)
{
    const WORD frameBytes = channels * sizeof(float);
    return {.wFormatTag = WAVE_FORMAT_IEEE_FLOAT,
            .nChannels = channels,
            .nSamplesPerSec = Mixer::rate,
            .nAvgBytesPerSec = DWORD(Mixer::rate) * frameBytes,
            .nBlockAlign = frameBytes,
            .wBitsPerSample = 8 * sizeof(float)};
}

// The device works through these in turn, and signals the event after each.
template <typename Frame>
class BufferRing {
public:
    struct Buffer {
        WAVEHDR* describe()
        {
            header = {.lpData = reinterpret_cast<char*>(frames.data()),
                      .dwBufferLength = DWORD(frames.size() * sizeof(Frame))};
            return &header;
        }

        std::vector<Frame> frames;
        WAVEHDR header{.dwFlags = WHDR_DONE};
    };

    DWORD_PTR event() const { return DWORD_PTR(m_event.get()); }
    std::span<Buffer> all() { return m_buffers; }

    // Null if the device does not give it back, as when it has been unplugged.
    Buffer* waitForNext()
    {
        Buffer& next = m_buffers[m_turn++ % m_buffers.size()];
        while (!(next.header.dwFlags & WHDR_DONE)) {
            if (WaitForSingleObject(m_event.get(), DWORD(devicePatience.count())) != WAIT_OBJECT_0)
                return nullptr;
        }
        return &next;
    }

private:
    Handle m_event = ownHandle(CreateEventW(nullptr, FALSE, FALSE, nullptr));
    std::array<Buffer, 8> m_buffers;
    size_t m_turn = 0;
};

class WaveOutput final : public OutputStream {
public:
    WaveOutput() = default;
    ~WaveOutput() override
    {
        if (!m_device)
            return;
        waveOutReset(m_device);
        for (auto& buffer : m_ring.all())
            waveOutUnprepareHeader(m_device, &buffer.header, sizeof(WAVEHDR));
        waveOutClose(m_device);
    }
    Q_DISABLE_COPY_MOVE(WaveOutput)

    bool open()
    {
        const WAVEFORMATEX format = floatFormat(2);
        return waveOutOpen(&m_device, WAVE_MAPPER, &format, m_ring.event(), 0, CALLBACK_EVENT)
               == MMSYSERR_NOERROR;
    }

    bool write(std::span<const StereoFrame> frames) override
    {
        auto* buffer = m_ring.waitForNext();
        if (!buffer)
            return false;
        waveOutUnprepareHeader(m_device, &buffer->header, sizeof(WAVEHDR));
        buffer->frames.assign(frames.begin(), frames.end());
        return waveOutPrepareHeader(m_device, buffer->describe(), sizeof(WAVEHDR)) == MMSYSERR_NOERROR
               && waveOutWrite(m_device, &buffer->header, sizeof(WAVEHDR)) == MMSYSERR_NOERROR;
    }

private:
    BufferRing<StereoFrame> m_ring;
    HWAVEOUT m_device = nullptr;
};

class WaveInput final : public InputStream {
public:
    WaveInput() = default;
    ~WaveInput() override
    {
        if (!m_device)
            return;
        waveInReset(m_device);
        for (auto& buffer : m_ring.all())
            waveInUnprepareHeader(m_device, &buffer.header, sizeof(WAVEHDR));
        waveInClose(m_device);
    }
    Q_DISABLE_COPY_MOVE(WaveInput)

    bool open()
    {
        constexpr size_t framesIn40Ms = Mixer::rate / 25;
        const WAVEFORMATEX format = floatFormat(1);
        if (waveInOpen(&m_device, WAVE_MAPPER, &format, m_ring.event(), 0, CALLBACK_EVENT)
            != MMSYSERR_NOERROR)
            return false;
        for (auto& buffer : m_ring.all()) {
            buffer.frames.resize(framesIn40Ms);
            if (waveInPrepareHeader(m_device, buffer.describe(), sizeof(WAVEHDR)) != MMSYSERR_NOERROR
                || !handOver(buffer.header))
                return false;
        }
        return waveInStart(m_device) == MMSYSERR_NOERROR;
    }

    QList<float> read() override
    {
        auto* buffer = m_ring.waitForNext();
        if (!buffer)
            return {};
        const auto first = buffer->frames.begin();
        const QList<float> values(first, first + buffer->header.dwBytesRecorded / sizeof(float));
        return handOver(buffer->header) ? values : QList<float>();
    }

private:
    bool handOver(WAVEHDR& header)
    {
        return waveInAddBuffer(m_device, &header, sizeof header) == MMSYSERR_NOERROR;
    }

    BufferRing<float> m_ring;
    HWAVEIN m_device = nullptr;
};

} // namespace

std::unique_ptr<OutputStream> openOutputStream()
{
    auto output = std::make_unique<WaveOutput>();
    return output->open() ? std::move(output) : nullptr;
}

std::unique_ptr<InputStream> openInputStream()
{
    auto input = std::make_unique<WaveInput>();
    return input->open() ? std::move(input) : nullptr;
}

} // namespace windfall
