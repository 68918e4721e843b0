#include "app/platform/desktop/sound_stream.h"
#include "sprites/audio/mixer.h"

#include <QTimer>

#include <atomic>
#include <mutex>
#include <thread>

namespace windfall {
namespace {

using InputOpener = std::function<std::unique_ptr<InputStream>()>;

// Often enough to keep the wave lively, and to lose little when the recording stops.
constexpr std::chrono::milliseconds collectingInterval{40};

// What a microphone shares with its thread, which may outlive it.
struct Capture {
    std::mutex mutex; // For the values. It is never held while a device is used.
    QList<float> values;
    std::atomic<bool> isOver = false; // Either side may say so.
};

void drainInput(const std::shared_ptr<Capture>& capture, const InputOpener& open)
{
    for (const auto stream = open(); stream && !capture->isOver;) {
        const QList<float> values = stream->read();
        if (values.isEmpty())
            break;
        const std::scoped_lock lock(capture->mutex);
        capture->values += values;
    }
    capture->isOver = true;
}

// Opens the device afresh at each start, as it may be another by then.
class StreamMicrophone final : public Microphone {
public:
    StreamMicrophone(InputOpener open, std::chrono::milliseconds patience)
        : m_open(std::move(open)), m_patience(patience)
    {
        m_collector.setInterval(collectingInterval);
        m_collector.callOnTimeout([this] { collect(); });
    }
    ~StreamMicrophone() override { stop(); }
    Q_DISABLE_COPY_MOVE(StreamMicrophone)

    void start(Callbacks callbacks) override
    {
        stop();
        m_callbacks = std::move(callbacks);
        m_waited = {};
        m_capture = std::make_shared<Capture>();
        std::thread(drainInput, m_capture, m_open).detach();
        m_collector.start();
    }

    void stop() override
    {
        m_collector.stop();
        if (m_capture)
            std::exchange(m_capture, nullptr)->isOver = true;
    }

private:
    QList<float> takeValues()
    {
        const std::scoped_lock lock(m_capture->mutex);
        return std::exchange(m_capture->values, {});
    }

    void collect()
    {
        const bool isOver = m_capture->isOver;
        const Samples heard{.rate = Mixer::rate, .values = takeValues()};
        m_waited += collectingInterval;
        if (!heard.values.isEmpty()) {
            m_waited = {};
            m_callbacks.onHeard(heard);
        } else if (isOver || m_waited > m_patience) {
            stop();
            m_callbacks.onFailed();
        }
    }

    InputOpener m_open;
    std::chrono::milliseconds m_patience;
    std::chrono::milliseconds m_waited{}; // Since something was last heard.
    Callbacks m_callbacks;
    std::shared_ptr<Capture> m_capture; // Null while stopped.
    QTimer m_collector;
};

} // namespace

std::unique_ptr<Microphone> microphoneOn(std::function<std::unique_ptr<InputStream>()> open,
                                         std::chrono::milliseconds patience)
{
    return std::make_unique<StreamMicrophone>(std::move(open), patience);
}

std::unique_ptr<Microphone> systemMicrophone()
{
    return microphoneOn(openInputStream);
}

} // namespace windfall
