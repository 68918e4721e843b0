#include "app/platform/sound_devices.h"

#include "app/platform/browser/page.h"
#include "sprites/audio/mixer.h"

#include <QTimer>

namespace windfall {
namespace {

// Hands the page a little sound ahead of time, for as long as there is any: see page/sound.js.
class PageSpeaker final : public AudioOutput {
public:
    explicit PageSpeaker(std::function<void()> onLost)
    {
        m_feeding.setInterval(std::chrono::milliseconds(20));
        m_feeding.callOnTimeout([this] { feed(); });
        m_speaker = browser::pagePart("sound").call<JsValue>(
            "speaker", Mixer::rate,
            browser::callback(&m_feeding, [onLost = std::move(onLost)](const JsValue&) { onLost(); }));
    }

    void play(quint64 voice, const Sound& sound, const VoiceSettings& settings) override
    {
        m_mixer.play(voice, sound, settings);
        wake();
    }
    void playNote(int instrument, double midiNote, double seconds, double volume) override
    {
        m_mixer.playNote(instrument, midiNote, seconds, volume);
        wake();
    }
    void playDrum(int drum, double volume) override
    {
        m_mixer.playDrum(drum, volume);
        wake();
    }
    void adjust(quint64 voice, const VoiceSettings& settings) override { m_mixer.adjust(voice, settings); }
    void stop(quint64 voice) override { m_mixer.stop(voice); }
    void stopAll() override { m_mixer.stopAll(); }

private:
    // Not at once, so that all the sounds of one frame begin together.
    void wake()
    {
        if (!m_feeding.isActive())
            m_feeding.start();
    }

    void feed()
    {
        std::vector<StereoFrame> frames(m_speaker.call<size_t>("framesWanted"));
        m_mixer.pull(frames);
        m_speaker.call<void>("play", emscripten::typed_memory_view(
                                         frames.size() * 2, reinterpret_cast<const float*>(frames.data())));
        if (m_mixer.isSilent()) {
            m_feeding.stop();
            m_speaker.call<void>("rest");
        }
    }

    Mixer m_mixer;
    QTimer m_feeding;
    JsValue m_speaker;
};

class PageMicrophone final : public Microphone {
public:
    PageMicrophone() = default;
    ~PageMicrophone() override { PageMicrophone::stop(); }
    Q_DISABLE_COPY_MOVE(PageMicrophone)

    void start(Callbacks callbacks) override
    {
        stop();
        m_listener = std::make_unique<QObject>();
        const auto hear = [callbacks = std::move(callbacks)](const JsValue& heard) {
            if (heard.isNull())
                return callbacks.onFailed();
            const std::vector<float> values =
                emscripten::convertJSArrayToNumberVector<float>(heard["values"]);
            callbacks.onHeard({.rate = heard["rate"].as<int>(), .values = {values.begin(), values.end()}});
        };
        m_stop =
            browser::pagePart("sound").call<JsValue>("listen", browser::callback(m_listener.get(), hear));
    }

    void stop() override
    {
        if (std::exchange(m_listener, nullptr))
            m_stop();
    }

private:
    std::unique_ptr<QObject> m_listener; // Null while it does not listen.
    JsValue m_stop;
};

} // namespace

std::unique_ptr<AudioOutput> systemSpeaker(std::function<void()> onLost)
{
    return std::make_unique<PageSpeaker>(std::move(onLost));
}

std::unique_ptr<Microphone> systemMicrophone()
{
    return std::make_unique<PageMicrophone>();
}

} // namespace windfall
